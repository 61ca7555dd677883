#pragma once

#include "game/cards/duel.h"

namespace sefer::testing {

/// What is wrong with a duel that is at rest between two actions; null for nothing.
const char *brokenInvariant(const cards::Duel &duel);

/// Two decks of the pack's champions with any cards that they may hold.
std::array<Deck, cards::duelSeats> randomDecks(const Pack &pack, Random &random);

/// Plays any legal actions to the end, and checks the duel after each if it is asked to. Gives the first fault, or
/// null.
const char *playAtRandom(cards::Duel &duel, Random &random, bool checks);

} // namespace sefer::testing
