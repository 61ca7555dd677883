#pragma once

#include "game/content/pack.h"
#include "game/grid/pathfinder.h"

#include <QRect>

namespace sefer {

/// 0 if that gait may not enter.
int costOf(const Terrain &terrain, Gait gait);

/// Whether it can stand for a terrain in a map's rows.
inline bool isSymbol(const QString &text)
{
    return text.size() == 1 && text[0] > Map::gap && text[0] <= u'~';
}

template<class Placed>
QPoint placeOf(const Placed &placed)
{
    return {placed.column, placed.row};
}

/// A map's terrain, cell by cell. It takes any map: an unknown terrain or symbol stands as glaring open ground, so that
/// editing the rest loses nothing, and what is past the limit of size is left out.
class Ground {
public:
    Ground() = default;
    Ground(const Pack &pack, const Map &map);
    /// With no cells yet.
    explicit Ground(const Grid &grid);

    /// Of another size, with the same symbols and no cells yet.
    Ground blank(QSize size) const;

    const Grid &grid() const { return m_grid; }
    /// Null where there is no cell, and for `nowhere`.
    const Terrain *at(int cell) const
    {
        return cell == nowhere || m_cells[cell] == 0 ? nullptr : &m_terrains[m_cells[cell] - 1];
    }
    /// Null takes the cell away. False if the map has as many terrains as there are symbols.
    bool set(int cell, const Terrain *terrain);
    Costs costsFor(Gait gait) const;

    /// Calls `visit(place, terrain)` for each cell among some of the grid's columns and rows, from the back row on.
    template<class Visitor>
    void forEachIn(const QRect &places, const Visitor &visit) const
    {
        for (int row = places.top(); row <= places.bottom(); ++row) {
            for (int column = places.left(); column <= places.right(); ++column) {
                if (const Terrain *terrain = at(m_grid.cellAt({column, row})))
                    visit(QPoint(column, row), *terrain);
            }
        }
    }

    /// As the map's legend and rows. A terrain keeps the symbol that it had.
    void storeIn(Map &map) const;

private:
    /// Gives its index, from 1; or 0 if there is no room for it.
    std::uint8_t add(QChar symbol, const Terrain &terrain);

    Grid m_grid;
    std::vector<Terrain> m_terrains;
    QString m_symbols; ///< Of those.
    std::vector<std::uint8_t> m_cells; ///< A terrain's index, from 1.
};

} // namespace sefer
