#pragma once

#include "game/content/pack.h"
#include "game/content/problem.h"

namespace sefer {

/// A player can always end up with one bare pawn and no gold, and then the first level is the only income.
/// Fights it with each pawn type alone, and warns of those that cannot win it. Needs a valid pack.
Problems findDeadEnds(const Pack &pack);

} // namespace sefer
