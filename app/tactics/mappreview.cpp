#include "app/tactics/mappreview.h"

#include "game/figures/mappainter.h"

#include <QPainter>

namespace sefer {

void MapPreview::setTent(WarTent *tent)
{
    m_tent = tent;
    if (tent)
        connect(tent, &WarTent::changed, this, &MapPreview::appearanceChanged);
    emit appearanceChanged();
}

void MapPreview::paint(QPainter *painter)
{
    const Map *map = m_tent ? m_tent->map() : nullptr;
    if (!map)
        return;
    const Ground ground(m_tent->pack(), *map);
    const QRectF bounds = GridPlan(ground.grid()).bounds().adjusted(-4, -40, 4, 4);
    painter->setTransform(fitting(bounds, size()), true);
    MapPainter(m_tent->pack(), ground.grid()).paint(*painter, ground, *map, bounds);
}

QTransform fitting(const QRectF &bounds, QSizeF room)
{
    const double scale = std::min(room.width() / bounds.width(), room.height() / bounds.height());
    return QTransform::fromTranslate(room.width() / 2, room.height() / 2)
        .scale(scale, scale)
        .translate(-bounds.center().x(), -bounds.center().y());
}

} // namespace sefer
