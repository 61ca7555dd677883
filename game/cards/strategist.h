#pragma once

#include "game/cards/actions.h"

namespace sefer::cards {

using Plan = QVarLengthArray<Action, 12>;

/// The computer's next actions, up to the first whose result it cannot foresee. `seen` is what that seat knows.
Plan plan(const Duel &seen, int seat, turns::Player player, std::uint64_t seed, const std::stop_token &stop = {});
/// Swaps the cards that are too dear for the first turns.
Action advisedMulligan(const Duel &seen, int seat);
/// Any legal action, each as likely as another.
Action randomAction(const Duel &duel, int seat, Random &random);

} // namespace sefer::cards
