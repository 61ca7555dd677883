#pragma once

#include "game/content/pack.h"
#include "game/storage/files.h"

// Building decks, in the game and in the editor. The pack need not be valid.
namespace sefer::cards {

/// Those of the pack's decks that are finished.
std::vector<const Deck *> playableDecks(const Pack &pack);

/// All that a champion's deck may hold, by cost and then id.
std::vector<const Card *> collectionOf(const Pack &pack, const QString &championId);

int sizeOf(const Deck &deck);
int copiesIn(const Deck &deck, const QString &cardId);
/// Its entries stay in the collection's order. A refusal changes nothing.
Result<> addCard(const Pack &pack, Deck &deck, const QString &cardId);
/// One copy.
void removeCard(Deck &deck, const QString &cardId);

/// A finished deck that shows off the record in that file: the deck itself, the champion's, or one with the card, which
/// is put in if no deck holds it. For any other file, the first.
Result<Deck> deckToTry(const Pack &pack, const QString &file);

/// How many cards cost 0, 1 and so on. The last counts all that cost more too.
using ManaCurve = std::array<int, 8>;
ManaCurve manaCurveOf(const Pack &pack, const Deck &deck);

} // namespace sefer::cards
