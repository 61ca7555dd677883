#pragma once

#include "game/content/ground.h"
#include "game/figures/artlibrary.h"
#include "game/grid/gridplan.h"

#include <QImage>
#include <QPolygonF>

namespace sefer {

/// The pictures that a map is made of, each round its cell's centre, in the lengths of a GridPlan.
class TileSet {
public:
    /// A figure's feet, from the centre of its cell.
    static constexpr QPointF feet{0, 22};

    /// The library must outlive it.
    TileSet(Pack pack, const Grid &grid, ArtLibrary &library);

    /// Shrunk by that share.
    QPolygonF outline(double inset = 0) const;
    const Picture &groundOf(const Terrain &terrain);
    /// What stands on the ground; null for nothing.
    const Picture *sceneryOf(const Terrain &terrain);
    /// Under the feet. An owner is a player from 1, or neutral.
    const Picture &ringOf(int owner) const { return m_rings.at(owner); }
    /// Its number, for those who cannot tell the colours apart.
    const Picture &badgeOf(int owner) const { return m_badges.at(owner); }
    const Picture &crown() const { return *m_crown; }
    const Picture &standard() const { return *m_standard; }

    /// So that a forest is not one tree many times over.
    static bool isMirrored(QPoint place) { return (qHash(place.x() + 257 * place.y(), 7) >> 9) % 2 == 0; }
    /// The scale at which a figure of that height, in its own units, fits a cell.
    static double figureScale(double height);

private:
    Pack m_pack;
    GridPlan m_plan;
    ArtLibrary &m_library;
    std::map<QString, Picture> m_grounds; ///< By colour.
    QHash<QString, const Picture *> m_scenery; ///< By name.
    std::vector<Picture> m_rings;
    std::vector<Picture> m_badges;
    const Picture *m_crown;
    const Picture *m_standard;
};

/// An owner's number on its colour, 20 wide.
Picture makeBadge(int owner);

/// The colours of some columns and rows, two pixels to a cell so that the rows of hexagons can be offset.
QImage overviewOf(const Ground &ground, const QRect &places);

} // namespace sefer
