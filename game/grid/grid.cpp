#include "game/grid/grid.h"

#include <cmath>

namespace sefer {

Grid::Grid(bool hexagonal, QSize size)
    : m_hexagonal(hexagonal)
    , m_size(size)
    , m_stride(size.width() + 2)
    , m_steps{1, -1, m_stride, -m_stride, m_stride - 1, 1 - m_stride}
{
}

// The cell at that distance which is nearest to the straight line.
int Grid::cellAlong(int from, int towards, int distance) const
{
    const QPoint start = axialOf(from);
    const QPoint way = axialOf(towards) - start;
    const QPointF ideal = QPointF(way) * distance / lengthOf(way);
    const auto missOf = [&](QPoint offset) {
        const QPointF miss = ideal - offset;
        return QPointF::dotProduct(miss, miss) + (m_hexagonal ? miss.x() * miss.y() : 0);
    };
    const QPoint corner(int(std::floor(ideal.x())), int(std::floor(ideal.y())));
    QPoint best;
    for (const QPoint offset : {corner, corner + QPoint(1, 0), corner + QPoint(0, 1), corner + QPoint(1, 1)}) {
        if (lengthOf(offset) == distance && (best.isNull() || missOf(offset) < missOf(best)))
            best = offset;
    }
    const QPoint axial = start + best;
    return cellAt({axial.x() + skewOf(axial.y()), axial.y()});
}

std::vector<int> Grid::line(int from, int towards, int length) const
{
    std::vector<int> cells;
    for (int step = 1; step <= length && from != towards; ++step) {
        if (const int cell = cellAlong(from, towards, step); cell != nowhere)
            cells.push_back(cell);
    }
    return cells;
}

int Grid::beyond(int from, int cell) const
{
    return from == cell ? nowhere : cellAlong(from, cell, distance(from, cell) + 1);
}

QString Grid::nameOf(int cell) const
{
    const QPoint place = placeOf(cell);
    return QString::number(place.x()) + ',' + QString::number(place.y());
}

int Grid::cellNamed(QStringView name) const
{
    const qsizetype comma = std::max<qsizetype>(name.indexOf(','), 0);
    const int cell = cellAt({name.left(comma).toInt(), name.mid(comma + 1).toInt()});
    return cell != nowhere && nameOf(cell) == name ? cell : nowhere;
}

} // namespace sefer
