#include "game/grid/gridplan.h"

#include <QtMath>

namespace sefer {

QRectF GridPlan::bounds() const
{
    const QRectF rows(0, 0, m_grid.size().width() * cellWidth, m_grid.size().height() * rowHeight());
    return m_grid.isHexagonal() ? rows.adjusted(0, -rowHeight() / 6, cellWidth / 2, rowHeight() / 6) : rows;
}

QPointF GridPlan::centreOf(QPoint place) const
{
    const double shift = m_grid.isHexagonal() && place.y() % 2 != 0 ? 1 : 0.5;
    return {(place.x() + shift) * cellWidth, (place.y() + 0.5) * rowHeight()};
}

std::vector<QPointF> GridPlan::corners() const
{
    const double x = cellWidth / 2;
    const double y = rowHeight() / (m_grid.isHexagonal() ? 3 : 2);
    if (m_grid.isHexagonal())
        return {{0, -2 * y}, {x, -y}, {x, y}, {0, 2 * y}, {-x, y}, {-x, -y}};
    return {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
}

QPoint GridPlan::placeAt(QPointF point) const
{
    const auto inRow = [&](int row) { return QPoint(qRound((point.x() - centreOf({0, row}).x()) / cellWidth), row); };
    if (!m_grid.isHexagonal())
        return inRow(qFloor(point.y() / rowHeight()));
    // The nearest centre, once the hexagons are stretched to be regular.
    const auto missOf = [&](QPoint place) {
        const QPointF miss = point - centreOf(place);
        return std::hypot(miss.x() / cellWidth, miss.y() / rowHeight() * std::sqrt(0.75));
    };
    const int upper = qFloor(point.y() / rowHeight() - 0.5);
    return std::ranges::min(inRow(upper), inRow(upper + 1), {}, missOf);
}

QRect GridPlan::placesIn(const QRectF &area) const
{
    return QRect(placeAt(area.topLeft()), placeAt(area.bottomRight())).adjusted(-1, -1, 1, 2)
           & QRect({}, m_grid.size());
}

} // namespace sefer
