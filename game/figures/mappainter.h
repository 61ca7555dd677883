#pragma once

#include "game/figures/atlas.h"
#include "game/figures/puppet.h"
#include "game/figures/tileset.h"

namespace sefer {

/// Paints a map as it begins, for the editor and for previews. The work goes by the area shown, not by the map's size.
class MapPainter {
public:
    /// The pack may have errors.
    MapPainter(const Pack &pack, const Grid &grid);

    /// The painter is in the lengths of a GridPlan, and so is the area. The map gives the units and the places.
    void paint(QPainter &painter, const Ground &ground, const Map &map, const QRectF &area);
    TileSet &tiles() { return m_tiles; }

private:
    void stamp(QPainter &painter, const Picture &picture, QPointF at, bool mirrored = false);
    void paintPieces(QPainter &painter, const Map &map, const QRect &places);
    const Picture *figureOf(const QString &unitId);

    Pack m_pack;
    Grid m_grid;
    GridPlan m_plan;
    ArtLibrary m_library;
    TileSet m_tiles;
    Atlas m_atlas;
    double m_density = 0;
    std::map<QString, Picture> m_figures;
};

/// The colours alone, for when cells are too small for their pictures.
void paintOverview(QPainter &painter, const Ground &ground, const QRect &places);
/// A unit there, at least a few pixels wide.
void paintDot(QPainter &painter, QPointF centre, const QColor &colour);

} // namespace sefer
