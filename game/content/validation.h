#pragma once

#include "game/content/pack.h"
#include "game/content/problem.h"

namespace sefer {

/// Everything wrong with the pack's values, its references, and the rules that span records.
Problems validate(const Pack &pack);

} // namespace sefer
