#pragma once

#include "game/boards/boardgames.h"
#include "game/cards/cards.h"
#include "game/tactics/tactics.h"

namespace sefer {

/// Every turn-based game that Sefer has.
inline turns::RuleSets allRuleSets()
{
    return {&tactics::rules(), &cards::rules(), &boards::fitchneil(), &boards::tron()};
}

} // namespace sefer
