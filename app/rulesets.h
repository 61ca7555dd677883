#pragma once

#include "game/boards/boardgames.h"

namespace sefer {

/// Every turn-based game that Sefer has.
inline turns::RuleSets allRuleSets()
{
    return {&boards::fitchneil(), &boards::tron()};
}

} // namespace sefer
