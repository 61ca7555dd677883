#pragma once

#include "game/battle/setup.h"

namespace sefer {

/// Adds that many units to each side, as copies in turn of those that it has, on a board that grows to hold them.
/// The player's own keep their cells, and the enemy's keep theirs from the far end.
void addCrowd(BattleSetup &setup, std::array<int, 2> counts);

} // namespace sefer
