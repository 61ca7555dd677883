#pragma once

#include "game/cards/decks.h"
#include "game/cards/duel.h"

namespace sefer::cards {

const turns::RuleSet &rules();

/// A duel's setup, which carries both decks and every card of the pack.
QJsonObject setupOf(const Pack &pack, const std::array<Deck, duelSeats> &decks);

} // namespace sefer::cards
