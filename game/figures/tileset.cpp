#include "game/figures/tileset.h"

#include "game/figures/palette.h"

#include <QPainter>
#include <QPainterPath>

namespace sefer {
namespace {

Picture makeRing(const QColor &colour)
{
    constexpr QRectF ellipse(-33, -12, 66, 24);
    return {ellipse.adjusted(-2, -2, 2, 2), [=](QPainter &painter) {
                painter.setPen(QPen(colour.darker(190), 2));
                painter.setBrush(colour);
                painter.drawEllipse(ellipse);
            }};
}

} // namespace

Picture makeBadge(int owner)
{
    constexpr QRectF disc(-9, -9, 18, 18);
    return {disc.adjusted(-1, -1, 1, 1), [=](QPainter &painter) {
                QFont font(palette::fontFamily);
                font.setPixelSize(17);
                font.setBold(true);
                QPainterPath number;
                number.addText(0, 0, font, owner == neutral ? "·" : QString::number(owner));
                painter.setPen(QPen(palette::ink, 1.6));
                painter.setBrush(palette::owners.at(owner).lighter(125));
                painter.drawEllipse(disc);
                painter.fillPath(number.translated(-number.boundingRect().center()), palette::ink);
            }};
}

TileSet::TileSet(Pack pack, const Grid &grid, ArtLibrary &library)
    : m_pack(std::move(pack))
    , m_plan(grid)
    , m_library(library)
    , m_crown(library.fitted(":/art/ui/crown.svg", {-13, -13, 26, 26}, Qt::AlignCenter))
    , m_standard(library.fitted(":/art/ui/place.svg", {-2, -62, 78, 78}, Qt::AlignCenter))
{
    for (int owner = neutral; owner <= maxPlayers; ++owner) {
        m_rings.push_back(makeRing(palette::owners.at(owner)));
        m_badges.push_back(makeBadge(owner));
    }
}

QPolygonF TileSet::outline(double inset) const
{
    QPolygonF polygon;
    for (const QPointF &corner : m_plan.corners())
        polygon.append(corner * (1 - inset));
    return polygon;
}

const Picture &TileSet::groundOf(const Terrain &terrain)
{
    const auto [entry, isNew] = m_grounds.try_emplace(terrain.colour);
    if (isNew) {
        // The edge laps over the neighbours', so that no seam opens at any scale.
        entry->second = {outline().boundingRect().adjusted(-2, -2, 2, 2),
                         [colour = QColor::fromString(terrain.colour), shape = outline()](QPainter &painter) {
                             painter.setPen(QPen(colour.darker(110), 2.6));
                             painter.setBrush(colour);
                             painter.drawPolygon(shape);
                         }};
    }
    return entry->second;
}

const Picture *TileSet::sceneryOf(const Terrain &terrain)
{
    auto found = m_scenery.constFind(terrain.art);
    if (found == m_scenery.cend()) {
        const QString file = findArt(m_pack, ArtKind::Terrain, terrain.art);
        found = m_scenery.insert(terrain.art,
                                 m_library.fitted(file, {-52, -72, 104, 116}, Qt::AlignBottom | Qt::AlignHCenter));
    }
    return *found;
}

double TileSet::figureScale(double height)
{
    constexpr double usual = 0.38;
    constexpr double tallest = 128;
    return std::min(usual, tallest / std::max(height, 1.0));
}

QImage overviewOf(const Ground &ground, const QRect &places)
{
    const int shift = int(ground.grid().isHexagonal());
    QImage image(2 * places.width() + shift, places.height(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const Terrain *last = nullptr;
    QRgb colour = 0;
    for (int row = places.top(); row <= places.bottom(); ++row) {
        auto *pixel = reinterpret_cast<QRgb *>(image.scanLine(row - places.top())) + (row % 2 * shift);
        for (int column = places.left(); column <= places.right(); ++column) {
            // What stands on an obstacle is too small to draw, so it darkens the ground.
            if (const Terrain *terrain = ground.at(ground.grid().cellAt({column, row}));
                std::exchange(last, terrain) != terrain)
                colour = terrain ? QColor::fromString(terrain->colour).darker(terrain->obstacle ? 135 : 100).rgb() : 0;
            pixel = std::fill_n(pixel, 2, colour);
        }
    }
    return image;
}

} // namespace sefer
