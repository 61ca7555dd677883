#pragma once

#include "game/cards/duel.h"

namespace sefer::cards {

/// How well the duel stands for that seat, in about the worth of a point of attack or health.
double worthOf(const Duel &duel, int seat);

} // namespace sefer::cards
