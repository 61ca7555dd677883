#pragma once

#include "game/tactics/skirmish.h"
#include "game/turns/match.h"

namespace sefer::testing {

/// On one of a pack's maps, with the master in every seat.
turns::Match matchOn(const Pack &pack, const QString &mapId, std::uint64_t seed = 1);
/// The built-in pack with a skirmish between equal armies.
Pack evenSkirmish(GridKind grid, int side, int soldiers, std::uint64_t seed);
/// The share of that many skirmishes, on both grids and from both seats, that the default tree wins against a mover
/// who takes any legal action.
double winsAgainstChance(int matches);

} // namespace sefer::testing
