#pragma once

#include "game/battle/geometry.h"
#include "game/battle/stats.h"

namespace sefer {

constexpr int nobody = -1;

enum class Side : std::uint8_t { Player, Enemy };

constexpr Side opposite(Side side)
{
    return side == Side::Player ? Side::Enemy : Side::Player;
}

struct Combatant {
    bool isSummoned() const { return summoner != nobody; }

    Side side = Side::Player;
    Loadout loadout;
    Stats stats;
    Cell cell;
    int entryTick = 0;
    // For one that enters only if it is called: by whom, and by which effect.
    int summoner = nobody;
    const Effect *summons = nullptr;
};

/// With a seed, all that a battle is. It needs no pack to run.
struct BattleSetup {
    BattleRules rules;
    int columns = boardSize;
    int rows = boardSize;
    std::vector<Combatant> combatants;
    decltype(Pack::abilities) abilities; ///< Keeps alive those that the stats point to.
};

/// A pawn going into battle; without a cell it takes its default one.
struct Deployment {
    Loadout loadout;
    std::optional<Cell> cell;
};

using Army = std::vector<Deployment>;

/// Where each of up to eight pawns starts: its own cell if no earlier pawn has it, else column 0, melee first.
std::vector<Cell> startingCells(const Pack &pack, const std::vector<Deployment> &army);

struct Arrival {
    const Placement *enemy;
    Cell cell;
    int wave; ///< From 0, without gaps.
    double seconds;
};

/// Where and when each of a formation's enemies enters, in order of time. It copes with a pack that has errors.
std::vector<Arrival> arrivalsOf(const Pack &pack, const Formation &formation);

/// The level's enemies with their cells and their waves' entry times.
std::vector<Combatant> enemiesOf(const Pack &pack, const Level &level);

/// The army, in its order; then the level's enemies; then all that either side may summon.
BattleSetup setupFor(const Pack &pack, const Level &level, const std::vector<Deployment> &army);

/// Appends all that its combatants may summon.
void addSummoned(const Pack &pack, BattleSetup &setup, double enemyStrength);

/// The level's own army: as many of its two pawn types as it allows, eight at most, of rank 1 and without gear.
std::vector<Deployment> basicArmy(const Level &level);

} // namespace sefer
