#pragma once

#include "game/tactics/commander.h"
#include "game/turns/match.h"

namespace sefer::tactics {

struct Trace {
    std::shared_ptr<const Scenario> scenario; ///< It owns the decisions' trees.
    std::vector<Decision> decisions; ///< In the order in which they were made.
};

/// Of the computer's turns among the last dozen of a match. The same question has the same answer, so it is asked
/// again.
Trace traceOf(const turns::Terms &terms, std::span<const turns::Entry> played);

} // namespace sefer::tactics
