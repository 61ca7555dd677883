#pragma once

#include "game/grid/grid.h"

#include <QRect>
#include <QRectF>

namespace sefer {

/// Where a grid's cells lie in a picture. They are a little flattened, as ground that is seen from above and in front.
class GridPlan {
public:
    static constexpr double cellWidth = 100;

    explicit GridPlan(const Grid &grid = {})
        : m_grid(grid)
    {
    }

    double rowHeight() const { return m_grid.isHexagonal() ? 81 : 84; }
    QRectF bounds() const;
    QPointF centreOf(QPoint place) const;
    QPointF centreOf(int cell) const { return centreOf(m_grid.placeOf(cell)); }
    /// Round (0, 0), clockwise.
    std::vector<QPointF> corners() const;
    /// Column and row, which may lie outside the grid.
    QPoint placeAt(QPointF point) const;
    /// The columns and rows of the grid that may show in an area, with what stands on them.
    QRect placesIn(const QRectF &area) const;

private:
    Grid m_grid;
};

} // namespace sefer
