#pragma once

#include "game/turns/match.h"

namespace sefer::cli {

/// How it stands, as `match` and `replay` both print it.
void printMatch(const turns::Match &match, bool asJson, std::optional<double> slowestTurn = {});

} // namespace sefer::cli
