#pragma once

#include "game/content/pack.h"

// The shapes in which generated enemies stand.
namespace sefer {

enum class Pattern { Line, Wedge, Flanks, Screen };

/// One wave of at most 32, about the row `middle`: bosses in the thick of it, melee in front and ranged behind.
std::vector<Placement> arrange(std::vector<const Unit *> units, Pattern pattern, double middle, int wave);

} // namespace sefer
