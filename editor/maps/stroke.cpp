#include "editor/maps/stroke.h"

#include "game/content/recordschemas.h"
#include "game/grid/gridplan.h"

#include <QLineF>

namespace sefer {

using enum MapTool;

std::vector<int> MapKit::footprint(const Grid &grid, QPoint place) const
{
    std::vector<int> cells;
    if (const int centre = grid.cellAt(place); centre != nowhere)
        grid.forEachWithin(centre, tool == Brush || tool == Eraser ? radius : 0,
                           [&](int cell) { cells.push_back(cell); });
    return cells;
}

Stroke::Stroke(MapDraft &draft, MapKit kit, QPoint start)
    : m_draft(draft)
    , m_kit(std::move(kit))
    , m_start(start)
    , m_last(start)
    , m_erasesPieces(draft.hasPiece(start))
{
    const Map &map = draft.map();
    const bool isPlayer = m_kit.owner != neutral && m_kit.owner <= std::ssize(map.players);
    if (m_kit.tool == Fill && m_kit.terrain)
        draft.flood(draft.grid().cellAt(start), &*m_kit.terrain);
    else if (m_kit.tool == Leader)
        draft.toggleLeader(start);
    else if (m_kit.tool != Place)
        touch(start);
    else if (!draft.toggle({start.x(), start.y(), isPlayer ? std::optional(map.teamOf(m_kit.owner)) : std::nullopt}))
        //: %1 is a number.
        m_refusal = tr("A map has at most %1 places.").arg(limits::mapPlaces);
}

void Stroke::touch(QPoint place)
{
    for (const int cell : m_kit.footprint(m_draft.grid(), place)) {
        if (m_kit.tool == Brush && m_kit.terrain)
            m_draft.paint(cell, &*m_kit.terrain);
        else if (m_kit.tool == Eraser && m_erasesPieces)
            m_draft.removePiece(m_draft.grid().placeOf(cell));
        else if (m_kit.tool == Eraser)
            m_draft.paint(cell, nullptr);
        else if (m_kit.tool == Soldier && !m_kit.unit.isEmpty()
                 && !m_draft.put({m_kit.unit, m_kit.owner, place.x(), place.y()}))
            //: %L1 is a number.
            m_refusal = tr("A map has at most %L1 units.").arg(limits::mapUnits);
    }
}

QRect Stroke::extendTo(QPoint place)
{
    const QRect before = pending().value_or(QRect(m_last, m_last));
    // A quick hand skips cells, so those between are touched too.
    const GridPlan plan(m_draft.grid());
    const QLineF way(plan.centreOf(m_last), plan.centreOf(place));
    const int steps = qCeil(3 * way.length() / GridPlan::cellWidth);
    for (int step = 1; step <= steps; ++step) {
        if (const QPoint next = plan.placeAt(way.pointAt(double(step) / steps)); std::exchange(m_last, next) != next)
            touch(next);
    }
    return (before | QRect(place, place)) + QMargins(m_kit.radius, m_kit.radius, m_kit.radius, m_kit.radius);
}

std::optional<QRect> Stroke::pending() const
{
    return m_kit.tool == Rectangle ? std::optional(QRect::span(m_start, m_last)) : std::nullopt;
}

void Stroke::finish()
{
    if (m_kit.tool == Select)
        m_draft.movePiece(m_start, m_last);
    const QRect covered = pending().value_or(QRect()) & QRect({}, m_draft.grid().size());
    for (int row = covered.top(); m_kit.terrain && row <= covered.bottom(); ++row) {
        for (int column = covered.left(); column <= covered.right(); ++column)
            m_draft.paint(m_draft.grid().cellAt({column, row}), &*m_kit.terrain);
    }
}

QString Stroke::name() const
{
    switch (m_kit.tool) {
    case Select:
        return tr("Move on the map");
    case Eraser:
        return tr("Erase on the map");
    case Soldier:
        return tr("Place units");
    case Leader:
        return tr("Change a leader");
    case Place:
        return tr("Change a place to hold");
    default:
        return tr("Paint terrain");
    }
}

} // namespace sefer
