#pragma once

#include "game/content/ground.h"
#include "game/content/problem.h"
#include "game/turns/ruleset.h"

namespace sefer::tactics {

struct TacticsText {
    Q_DECLARE_TR_FUNCTIONS(TacticsText)
};

/// In place of a soldier, a seat or an order.
constexpr int none = -1;

/// One of a troop's abilities. A compound one is followed by its choices.
struct Order {
    bool isCompound() const { return !ability->choices.isEmpty(); }
    int reach() const { return std::max(qRound(ability->reach), 1); }
    /// One that is not aimed ignores `aim`.
    std::vector<int> cellsReached(const Grid &grid, int from, int aim) const;

    const Ability *ability;
    int parent = none;
};

/// A kind of unit, with the numbers that it has in tactics.
struct Troop {
    static Troop of(const Pack &pack, const Unit &unit);

    const Unit *unit = nullptr;
    int health = 0;
    int attack = 0;
    int defence = 0;
    int moves = 0;
    int actions = 0;
    int range = 0;
    int initiative = 0;
    std::vector<Order> orders;
};

/// A map of a valid pack, made ready for play.
struct Scenario : turns::Constants {
    /// A match's setup, which carries the map and all the records that it uses.
    static QJsonObject setupOf(const Pack &pack, const QString &mapId);
    static Result<std::shared_ptr<const Scenario>> fromSetup(const QJsonObject &setup);

    Scenario(Pack source, const QString &mapId);

    const Grid &grid() const { return ground.grid(); }
    int seatCount() const { return int(map.players.size()); }
    /// Neutral for `none`.
    int teamOf(int seat) const { return map.teamOf(seat + 1); }
    int troopOf(const QString &unitId) const { return troopIndexes.value(unitId); }
    /// Whether that team gains by standing there.
    bool countsFor(int place, int team) const;

    const Pack pack;
    const Map &map;
    Ground ground;
    std::array<Costs, allGaits.size()> costs;
    Costs open; ///< 1 all over the grid: for distances that nothing blocks.
    std::vector<Troop> troops;
    QHash<QString, int> troopIndexes;
    std::vector<int> places; ///< Their cells.
};

} // namespace sefer::tactics
