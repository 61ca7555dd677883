#pragma once

#include <QPoint>
#include <QSize>
#include <QString>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace sefer {

constexpr int maxMapSide = 256;
/// In place of a cell.
constexpr int nowhere = -1;

/// A rectangle of squares, or of hexagons whose odd rows lie half a cell to the right.
///
/// A cell is an index, laid out so that each neighbour is a fixed step away and a border of unused indices surrounds
/// the rectangle: a search needs neither coordinates nor a check of bounds.
class Grid {
public:
    Grid() = default;
    Grid(bool hexagonal, QSize size);

    bool isHexagonal() const { return m_hexagonal; }
    QSize size() const { return m_size; }
    /// The length of an array that is indexed by cell.
    int span() const { return rowStart(m_size.height()) + m_stride + 1; }
    std::span<const int> steps() const { return std::span(m_steps).first(m_hexagonal ? 6 : 4); }

    /// `nowhere` outside the rectangle.
    int cellAt(QPoint place) const
    {
        const bool inside =
            place.x() >= 0 && place.x() < m_size.width() && place.y() >= 0 && place.y() < m_size.height();
        return inside ? rowStart(place.y()) + place.x() : nowhere;
    }
    /// Column and row.
    QPoint placeOf(int cell) const
    {
        const int row = 2 * (cell - m_stride - 1) / (2 * m_stride - int(m_hexagonal));
        return {cell - rowStart(row), row};
    }

    /// In steps, whatever lies between.
    int distance(int from, int to) const { return lengthOf(axialOf(to) - axialOf(from)); }
    /// Up to `length` cells from beside `from` on through `towards`, as far as the rectangle goes.
    std::vector<int> line(int from, int towards, int length) const;
    /// The next cell past `cell`, as seen from `from`; `nowhere` at the edge.
    int beyond(int from, int cell) const;

    template<class Visitor>
    void forEachWithin(int centre, int radius, const Visitor &visit) const
    {
        const QPoint middle = axialOf(centre);
        for (int row = std::max(middle.y() - radius, 0); row <= std::min(middle.y() + radius, m_size.height() - 1);
             ++row) {
            const int down = row - middle.y();
            const int left = radius - (m_hexagonal ? std::max(-down, 0) : std::abs(down));
            const int right = radius - (m_hexagonal ? std::max(down, 0) : std::abs(down));
            const int column = middle.x() + skewOf(row);
            for (int x = std::max(column - left, 0); x <= std::min(column + right, m_size.width() - 1); ++x)
                visit(rowStart(row) + x);
        }
    }

    template<class Visitor>
    void forEachCell(const Visitor &visit) const
    {
        for (int row = 0; row < m_size.height(); ++row) {
            for (int column = 0; column < m_size.width(); ++column)
                visit(rowStart(row) + column);
        }
    }

    /// As commands spell it: "3,7" is column 3 of row 7.
    QString nameOf(int cell) const;
    int cellNamed(QStringView name) const;

private:
    int skewOf(int row) const { return m_hexagonal ? row >> 1 : 0; }
    int rowStart(int row) const { return (row + 1) * m_stride + 1 - skewOf(row); }
    QPoint axialOf(int cell) const
    {
        const QPoint place = placeOf(cell);
        return {place.x() - skewOf(place.y()), place.y()};
    }
    int lengthOf(QPoint way) const
    {
        return m_hexagonal ? (way.manhattanLength() + std::abs(way.x() + way.y())) / 2 : way.manhattanLength();
    }
    int cellAlong(int from, int towards, int distance) const;

    bool m_hexagonal = false;
    QSize m_size{0, 0};
    int m_stride = 2;
    std::array<int, 6> m_steps{};
};

} // namespace sefer
