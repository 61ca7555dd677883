#pragma once

#include "game/tactics/scenario.h"

namespace sefer::tactics {

/// A lasting effect.
struct Condition {
    bool operator==(const Condition &) const = default;

    EffectKind kind;
    int amount; ///< Health for a shield or a burn, and else a percentage.
    int turns; ///< Of its bearer's that have yet to begin. It ends with the last.
};

/// Of an order that has been used.
struct Use {
    bool operator==(const Use &) const = default;

    int order;
    int rest = 0; ///< The turns until it can be used again.
    int count = 0;
};

struct Soldier {
    bool isAlive() const { return health > 0; }
    /// 0 without it.
    int amountOf(EffectKind kind) const;
    Use useOf(int order) const;
    bool operator==(const Soldier &) const = default;

    int troop = 0;
    int seat = none;
    int cell = nowhere; ///< The fallen keep theirs.
    int health = 0;
    int moves = 0;
    int actions = 0;
    bool active = false; ///< The turn is its.
    bool leader = false;
    bool summoned = false;
    std::vector<Condition> conditions;
    std::vector<Use> uses;
};

struct Hold {
    bool operator==(const Hold &) const = default;

    int team = neutral;
    int rounds = 0;
    int lastRound = 0;
};

/// All of a match that changes. Nothing in it is secret or random. A soldier's id is its index, for good.
struct Position {
    /// With nobody on the map.
    explicit Position(std::shared_ptr<const Scenario> played);

    const Grid &grid() const { return scenario->grid(); }
    const Troop &troopOf(int id) const { return scenario->troops[soldiers[id].troop]; }
    const Costs &costsOf(int id) const { return scenario->costs[size_t(troopOf(id).unit->gait)]; }
    int teamOf(int id) const { return scenario->teamOf(soldiers[id].seat); }
    bool areEnemies(int one, int other) const { return teamOf(one) != teamOf(other); }
    /// `none` also for `nowhere`.
    int occupantOf(int cell) const { return cell == nowhere ? none : occupants[cell]; }
    int add(Soldier soldier);

    // With its conditions and the ground that it stands on.
    int attackOf(int id) const;
    int defenceOf(int id, int cell) const;
    /// What it starts its next turn with.
    int fullMovesOf(int id) const;
    /// Before shields.
    int damageTo(int victim, double attack) const;

    std::shared_ptr<const Scenario> scenario;
    std::vector<Soldier> soldiers;
    std::vector<std::int16_t> occupants; ///< By cell.
    std::array<int, maxPlayers> living{}; ///< By seat.
    std::array<int, maxPlayers + 1> scores{}; ///< By team.
    std::vector<Hold> holds; ///< By place.
    int round = 0;
    int turn = 0;
    int seat = none;
    std::vector<int> waiting; ///< The seats or the soldiers whose turns are still to come this round, the next last.
    std::optional<turns::Outcome> outcome;
    mutable Pathfinder finder; ///< Any question about ways overwrites it.
};

/// As the rules and the players' screens share it: docs/turn-based.md has its keys.
QJsonObject viewOf(const Position &position);
/// Without its outcome.
Position positionFrom(std::shared_ptr<const Scenario> scenario, const QJsonObject &view);

} // namespace sefer::tactics
