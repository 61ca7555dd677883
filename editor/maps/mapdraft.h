#pragma once

#include "game/content/ground.h"

namespace sefer {

/// A map in the designer's hands, until it is stored. A place is a column and a row, and may lie outside the map.
class MapDraft {
public:
    MapDraft() = default;
    MapDraft(const Pack &pack, const Map &map)
        : m_map(map)
        , m_ground(pack, map)
    {
    }

    /// Its units and places are the draft's, and its rows those that it began with.
    const Map &map() const { return m_map; }
    const Ground &ground() const { return m_ground; }
    const Grid &grid() const { return m_ground.grid(); }
    const Terrain *terrainAt(QPoint place) const { return m_ground.at(grid().cellAt(place)); }
    const MapUnit *unitAt(QPoint place) const;
    bool hasPiece(QPoint place) const;
    /// With its rows as they now are.
    Map finished() const;

    /// Null takes the cell away, and what stands on it.
    void paint(int cell, const Terrain *terrain);
    /// Every cell that is joined to this one by others of its terrain.
    void flood(int cell, const Terrain *terrain);
    /// In place of any that is there. False if the map has as many as it may.
    bool put(const MapUnit &unit);
    bool toggle(const MapPlace &place);
    void toggleLeader(QPoint place);
    /// The unit, or if there is none the place. It stays unless the other cell is free.
    void movePiece(QPoint from, QPoint to);
    void removePiece(QPoint place);
    /// Keeps the top left corner. New cells are of that terrain.
    void resize(QSize size, const Terrain *terrain);

private:
    Map m_map;
    Ground m_ground;
};

/// For a map whose list of players has just lost that one, from 1: its units go, and the others keep theirs and their
/// teams.
void forgetPlayer(Map &map, int owner);

} // namespace sefer
