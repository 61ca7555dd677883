#pragma once

#include "game/content/pack.h"
#include "game/content/problem.h"

// What makes a card, a champion or a deck unplayable.
namespace sefer {

Problems checkCard(const Pack &pack, const Card &card);
Problems checkChampion(const Pack &pack, const Champion &champion);
/// Warnings, since a deck is unfinished while it is being built. One that has any is not played.
Problems checkDeck(const Pack &pack, const Deck &deck);

/// How many of it a deck of that champion may hold; 0 if none.
int copiesAllowed(const Pack &pack, const Card &card, const QString &championId);

} // namespace sefer
