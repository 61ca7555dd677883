#include "editor/maps/mapdraft.h"

#include "game/content/recordschemas.h"

namespace sefer {
namespace {

template<class Pieces>
auto *pieceAt(Pieces &pieces, QPoint place)
{
    const auto found = std::ranges::find_if(pieces, [&](const auto &piece) { return placeOf(piece) == place; });
    return found == pieces.end() ? nullptr : &*found;
}

bool removeAt(auto &pieces, QPoint place)
{
    return std::erase_if(pieces, [&](const auto &piece) { return placeOf(piece) == place; }) > 0;
}

// False if there is none to move.
bool move(auto &pieces, QPoint from, QPoint to)
{
    auto *piece = pieceAt(pieces, from);
    if (piece && !pieceAt(pieces, to)) {
        piece->column = to.x();
        piece->row = to.y();
    }
    return piece != nullptr;
}

} // namespace

const MapUnit *MapDraft::unitAt(QPoint place) const
{
    return pieceAt(m_map.units, place);
}

bool MapDraft::hasPiece(QPoint place) const
{
    return unitAt(place) || pieceAt(m_map.places, place);
}

Map MapDraft::finished() const
{
    Map map = m_map;
    m_ground.storeIn(map);
    return map;
}

void MapDraft::paint(int cell, const Terrain *terrain)
{
    if (cell == nowhere)
        return;
    if (!terrain && m_ground.at(cell)) {
        removeAt(m_map.units, grid().placeOf(cell));
        removeAt(m_map.places, grid().placeOf(cell));
    }
    m_ground.set(cell, terrain);
}

void MapDraft::flood(int cell, const Terrain *terrain)
{
    if (cell == nowhere)
        return;
    Costs alike(grid().span());
    grid().forEachCell([&](int other) { alike[other] = m_ground.at(other) == m_ground.at(cell) ? 1 : 0; });
    Pathfinder finder(grid());
    finder.spread(alike, std::array{cell});
    for (const int reached : finder.reached())
        paint(reached, terrain);
}

bool MapDraft::put(const MapUnit &unit)
{
    if (MapUnit *former = pieceAt(m_map.units, placeOf(unit)))
        *former = {unit.unit, unit.owner, unit.column, unit.row, former->leader && former->owner == unit.owner};
    else if (m_map.units.size() >= limits::mapUnits)
        return false;
    else if (terrainAt(placeOf(unit)))
        m_map.units.push_back(unit);
    return true;
}

bool MapDraft::toggle(const MapPlace &place)
{
    const MapPlace *former = pieceAt(m_map.places, placeOf(place));
    const bool wasSame = former && *former == place;
    removeAt(m_map.places, placeOf(place));
    if (wasSame || !terrainAt(placeOf(place)))
        return true;
    if (m_map.places.size() >= limits::mapPlaces)
        return false;
    m_map.places.push_back(place);
    return true;
}

void MapDraft::toggleLeader(QPoint place)
{
    if (MapUnit *unit = pieceAt(m_map.units, place))
        unit->leader = !unit->leader;
}

void MapDraft::movePiece(QPoint from, QPoint to)
{
    if (terrainAt(to) && !move(m_map.units, from, to))
        move(m_map.places, from, to);
}

void MapDraft::removePiece(QPoint place)
{
    if (!removeAt(m_map.units, place))
        removeAt(m_map.places, place);
}

void MapDraft::resize(QSize size, const Terrain *terrain)
{
    const Ground former = std::exchange(m_ground, m_ground.blank(size));
    grid().forEachCell([&](int cell) {
        const int was = former.grid().cellAt(grid().placeOf(cell));
        m_ground.set(cell, was == nowhere ? terrain : former.at(was));
    });
    const auto isOutside = [this](const auto &piece) { return grid().cellAt(placeOf(piece)) == nowhere; };
    std::erase_if(m_map.units, isOutside);
    std::erase_if(m_map.places, isOutside);
}

void forgetPlayer(Map &map, int owner)
{
    std::erase_if(map.units, [&](const MapUnit &unit) { return unit.owner == owner; });
    for (MapUnit &unit : map.units)
        unit.owner -= int(unit.owner > owner);
    // A team is its player's number unless it is given, so where teams are named those numbers must now be given.
    const auto namesTeam = [](const auto &entry) { return entry.team.has_value(); };
    if (map.limitWinner || std::ranges::any_of(map.players, namesTeam) || std::ranges::any_of(map.places, namesTeam)) {
        for (int index = owner - 1; index < std::ssize(map.players); ++index)
            map.players[index].team = map.players[index].team.value_or(index + 2);
    }
}

} // namespace sefer
