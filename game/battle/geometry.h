#pragma once

#include <cmath>

namespace sefer {

/// A point or a direction on the board, in units. x runs towards the enemy and y from row 0 upwards.
struct Vec {
    Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    Vec operator*(float factor) const { return {x * factor, y * factor}; }
    float dot(Vec other) const { return x * other.x + y * other.y; }
    float squared() const { return dot(*this); }
    float length() const { return std::sqrt(squared()); }
    bool operator==(const Vec &) const = default;

    float x = 0;
    float y = 0;
};

struct Cell {
    Vec centre(float cellSize) const { return Vec{float(column) + 0.5F, float(row) + 0.5F} * cellSize; }
    bool operator==(const Cell &) const = default;

    int column = 0;
    int row = 0;
};

inline float square(float value)
{
    return value * value;
}

} // namespace sefer
