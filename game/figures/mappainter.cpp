#include "game/figures/mappainter.h"

#include "game/figures/palette.h"

#include <QPainter>

namespace sefer {
namespace {

constexpr double leastDensity = 0.2;

double densityOf(const QPainter &painter)
{
    return painter.deviceTransform().m11();
}

} // namespace

MapPainter::MapPainter(const Pack &pack, const Grid &grid)
    : m_pack(pack)
    , m_grid(grid)
    , m_plan(grid)
    , m_tiles(pack, grid, m_library)
{
}

void MapPainter::stamp(QPainter &painter, const Picture &picture, QPointF at, bool mirrored)
{
    const Atlas::Sprite sprite = m_atlas.sprite(picture, m_density);
    if (sprite.pixels.isEmpty())
        return;
    // Whole pixels, unscaled, are several times as quick to copy.
    const QTransform plan = painter.transform();
    const double ratio = m_density / plan.m11();
    const QPointF corner =
        plan.map(at + QPointF(mirrored ? -sprite.bounds.left() : sprite.bounds.left(), sprite.bounds.top())) * ratio;
    painter.setTransform(QTransform::fromScale(1 / ratio, 1 / ratio)
                             .translate(qRound(corner.x()), qRound(corner.y()))
                             .scale(mirrored ? -1 : 1, 1));
    painter.drawImage(QPoint(), m_atlas.image(), sprite.pixels);
    painter.setTransform(plan);
}

void MapPainter::paint(QPainter &painter, const Ground &ground, const Map &map, const QRectF &area)
{
    const QRect places = m_plan.placesIn(area);
    if (std::exchange(m_density, densityOf(painter)) != densityOf(painter))
        m_atlas.clear();
    if (m_density < leastDensity) {
        paintOverview(painter, ground, places);
        for (const MapPlace &place : map.places)
            paintDot(painter, m_plan.centreOf(placeOf(place)), palette::paleGold);
        for (const MapUnit &unit : map.units)
            paintDot(painter, m_plan.centreOf(placeOf(unit)),
                     palette::owners.at(std::clamp(unit.owner, neutral, maxPlayers)));
        return;
    }
    ground.forEachIn(places, [&](QPoint place, const Terrain &terrain) {
        stamp(painter, m_tiles.groundOf(terrain), m_plan.centreOf(place));
    });
    ground.forEachIn(places, [&](QPoint place, const Terrain &terrain) {
        if (const Picture *scenery = m_tiles.sceneryOf(terrain))
            stamp(painter, *scenery, m_plan.centreOf(place), TileSet::isMirrored(place));
    });
    paintPieces(painter, map, places);
}

void MapPainter::paintPieces(QPainter &painter, const Map &map, const QRect &places)
{
    for (const MapPlace &place : map.places) {
        const QPointF centre = m_plan.centreOf(placeOf(place));
        stamp(painter, m_tiles.standard(), centre);
        if (place.team)
            stamp(painter, m_tiles.badgeOf(std::clamp(*place.team, 1, maxPlayers)), centre + QPointF(32, 20));
    }
    std::vector<const MapUnit *> shown;
    for (const MapUnit &unit : map.units) {
        if (places.contains(placeOf(unit)))
            shown.push_back(&unit);
    }
    std::ranges::stable_sort(shown, {}, &MapUnit::row);
    for (const MapUnit *unit : shown) {
        const int owner = std::clamp(unit->owner, neutral, maxPlayers);
        const QPointF feet = m_plan.centreOf(placeOf(*unit)) + TileSet::feet;
        stamp(painter, m_tiles.ringOf(owner), feet);
        if (const Picture *figure = figureOf(unit->unit))
            stamp(painter, *figure, feet, 2 * unit->column >= m_grid.size().width());
        stamp(painter, m_tiles.badgeOf(owner), feet + QPointF(-34, 9));
        if (unit->leader)
            stamp(painter, m_tiles.crown(), feet + QPointF(-34, -14));
    }
}

const Picture *MapPainter::figureOf(const QString &unitId)
{
    if (!m_pack.units.find(unitId))
        return nullptr;
    const auto [entry, isNew] = m_figures.try_emplace(unitId);
    if (isNew) {
        const Puppet puppet(m_library, lookOf(m_pack, {unitId}));
        const double scale = puppet.look().scale * TileSet::figureScale(puppet.look().scale * puppet.bounds().height());
        entry->second = {QTransform::fromScale(scale, scale).mapRect(puppet.bounds()), [=](QPainter &painter) {
                             painter.scale(scale, scale);
                             puppet.paint(painter);
                         }};
    }
    return entry->second.bounds.isEmpty() ? nullptr : &entry->second;
}

void paintOverview(QPainter &painter, const Ground &ground, const QRect &places)
{
    const QImage image = overviewOf(ground, places);
    const QSizeF cell(GridPlan::cellWidth, GridPlan(ground.grid()).rowHeight());
    painter.drawImage(QRectF(places.left() * cell.width(), places.top() * cell.height(),
                             image.width() * cell.width() / 2, image.height() * cell.height()),
                      image);
}

void paintDot(QPainter &painter, QPointF centre, const QColor &colour)
{
    const double radius = std::max(36.0, 2.4 / densityOf(painter));
    painter.setPen(QPen(palette::ink, radius / 4));
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

} // namespace sefer
