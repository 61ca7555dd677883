#include "editor/abilities/shapeview.h"

#include "game/battle/fighter.h"
#include "game/figures/palette.h"
#include "game/tactics/scenario.h"

#include <QPainter>

namespace sefer {

void ShapeView::display(const std::optional<Ability> &ability, double cellSize)
{
    m_ability = ability;
    m_cellSize = std::max(cellSize, 1.0);
    update();
}

void ShapeView::paintEvent(QPaintEvent *)
{
    if (!m_ability)
        return;
    constexpr int rows = 5;
    constexpr double bodyRadius = 0.6;
    const QRectF board(0, 0, boardSize * m_cellSize, rows * m_cellSize);
    const double scale = board.size().scaled(size(), Qt::KeepAspectRatio).width() / board.width();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate((width() - scale * board.width()) / 2, 0);
    painter.scale(scale, scale);
    painter.setClipRect(board);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < boardSize; ++column)
            painter.fillRect(QRectF(column * m_cellSize, row * m_cellSize, m_cellSize, m_cellSize),
                             (row + column) % 2 == 0 ? palette::lightCell : palette::darkCell);
    }

    const QPointF owner(2.5 * m_cellSize, board.center().y());
    const bool isOrder = m_ability->trigger == Trigger::Order;
    const int apart = isOrder ? std::clamp(m_ability->aimRange, 1, 4) : 2;
    const QPointF target = owner + QPointF(apart * m_cellSize, 0);
    const Shape shape = m_ability->shape;
    const double reach = m_ability->reach;
    QColor colour = shape == Shape::Self || m_ability->affects == Affected::Allies ? palette::company : palette::horde;
    const bool picksOne = shape == Shape::Weakest || shape == Shape::Farthest;
    painter.setPen(QPen(colour, 2 / scale, picksOne ? Qt::DashLine : Qt::SolidLine));
    colour.setAlpha(picksOne ? 25 : 70);
    painter.setBrush(colour);
    if (isOrder) {
        const Grid grid(false, {boardSize, rows});
        for (const int cell :
             tactics::Order{&*m_ability}.cellsReached(grid, grid.cellAt({2, 2}), grid.cellAt({2 + apart, 2})))
            painter.drawRect(QRectF(m_cellSize * QPointF(grid.placeOf(cell)), QSizeF(m_cellSize, m_cellSize)));
    } else if (shape == Shape::Line)
        painter.drawRect(QRectF(owner.x(), owner.y() - lineHalfWidth, reach, 2 * lineHalfWidth));
    else if (shape == Shape::Self || shape == Shape::Target)
        painter.drawEllipse(shape == Shape::Self ? owner : target, 1.7 * bodyRadius, 1.7 * bodyRadius);
    else
        painter.drawEllipse(shape == Shape::Blast ? target : owner, reach, reach);

    painter.setPen(QPen(palette::ink, 1.5 / scale));
    for (const QPointF &centre : {owner, target}) {
        painter.setBrush(centre == owner ? palette::company : palette::horde);
        painter.drawEllipse(centre, bodyRadius, bodyRadius);
    }
}

} // namespace sefer
