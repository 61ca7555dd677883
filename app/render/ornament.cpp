#include "app/render/ornament.h"

#include "app/render/ornaments.h"
#include "game/figures/palette.h"

#include <QPainter>

namespace sefer {

QPainterPath Ornament::outline(const QRectF &area) const
{
    switch (m_shape) {
    case Cartouche:
        return cartouchePath(area);
    case Panel:
        return panelPath(area);
    case Arch:
        return archPath(area);
    case Button:
        break;
    }
    QPainterPath path;
    path.addRoundedRect(area, 11, 11);
    return path;
}

void Ornament::paint(QPainter *painter)
{
    constexpr double drop = 4;
    const double rimWidth = m_shape == Button ? 3 : 4;
    const double inset = rimWidth + 1;
    const QRectF area = boundingRect().adjusted(inset, inset, -inset, -inset - (m_shape == Arch ? 0 : drop));
    const QPainterPath path = outline(area);

    if (m_shadow && m_shape != Arch) {
        painter->setOpacity(m_shape == Button ? 0.45 : 0.25);
        painter->strokePath(path.translated(0, drop),
                            QPen(palette::ink, 2 * rimWidth + 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->setOpacity(1);
    }
    paintRimmed(*painter, path, m_fill, m_rim.alpha() > 0 ? m_rim : giltBrush(area), rimWidth);

    if (m_shape == Button) {
        painter->fillPath(path.subtracted(path.translated(0, -5)), palette::shade);
    } else if (m_shape != Arch && area.height() > 40) {
        const double side = m_shape == Cartouche ? 7 : 4;
        painter->strokePath(outline(area.adjusted(side, 4, -side, -4)), QPen(palette::gold, 1));
    }
}

} // namespace sefer
