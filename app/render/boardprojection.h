#pragma once

#include "game/battle/setup.h"

#include <QPolygonF>
#include <QRectF>

namespace sefer {

/// The board as the screen shows it: from the side and above, with row 0 nearest and the far edge a little narrower.
class BoardProjection {
public:
    explicit BoardProjection(const QRectF &area, int columns = boardSize, int rows = boardSize)
        : m_area(area)
        , m_columns(columns)
        , m_rows(rows)
    {
    }

    /// From cells, counted from the near left corner.
    QPointF toScreen(QPointF cells) const
    {
        return {m_area.center().x() + (cells.x() - m_columns / 2) * cellWidthAt(cells.y()),
                m_area.bottom() - cells.y() * cellHeight()};
    }

    QPointF toCells(QPointF screen) const
    {
        const double row = (m_area.bottom() - screen.y()) / cellHeight();
        return {(screen.x() - m_area.center().x()) / cellWidthAt(row) + m_columns / 2, row};
    }

    QPolygonF outline(const QRectF &cells) const
    {
        return {{toScreen(cells.topLeft()), toScreen(cells.topRight()), toScreen(cells.bottomRight()),
                 toScreen(cells.bottomLeft())}};
    }

    double cellHeight() const { return m_area.height() / m_rows; }
    double cellWidthAt(double row) const { return m_area.width() / m_columns * (1 - narrowing * row / m_rows); }

private:
    static constexpr double narrowing = 0.097;

    QRectF m_area;
    double m_columns;
    double m_rows;
};

} // namespace sefer
