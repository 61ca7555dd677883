#pragma once

#include <QString>

#include <optional>

// Numbers as people write them, in any land.
namespace sefer::sheets {

enum class DecimalMark { Point, Comma };

/// What a text comes to with either decimal mark, the other then marking thousands. "22,5" has one reading, "12" two
/// that agree, and "1.250" two that differ.
struct Readings {
    static Readings of(QStringView text);

    std::optional<double> with(DecimalMark mark) const { return mark == DecimalMark::Point ? point : comma; }

    std::optional<double> point;
    std::optional<double> comma;
};

/// Finds a table's decimal mark from those of its numbers that have only one reading.
class MarkInUse {
public:
    void note(QStringView text);
    /// Nothing if they show neither mark, or both.
    std::optional<DecimalMark> result() const;

private:
    bool m_points = false;
    bool m_commas = false;
};

/// With a decimal point, and with zeros added until no spreadsheet takes it for thousands or a date, as a Turkish one
/// does with 1.125 and 2.6.
QString unmistakable(double number);

/// As far as a spreadsheet can tell, which keeps 15 digits.
bool isSameNumber(double a, double b);

} // namespace sefer::sheets
