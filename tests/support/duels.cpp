#include "tests/support/duels.h"

#include "game/cards/decks.h"
#include "game/cards/resolver.h"
#include "game/cards/strategist.h"

namespace sefer::testing {

using namespace cards;

namespace {

const char *faultOfPiece(const Duel &duel, Zone zone, const Piece &piece)
{
    if (piece.id <= 0 || piece.id > duel.lastId || piece.card == unknown)
        return "a piece has no id or no card";
    if (!holds(zone, duel.designOf(piece).type))
        return "a card lies in the wrong zone";
    if (piece.health > piece.fullHealth())
        return "a piece has more than its full health";
    if ((zone == Zone::Board || zone == Zone::Weapon) && piece.health <= 0)
        return "a fallen piece is still in play";
    return zone == Zone::Board && piece.count > 2 ? "a unit has attacked three times" : nullptr;
}

} // namespace

const char *brokenInvariant(const Duel &duel)
{
    const DuelRules &rules = duel.catalogue->rules();
    const std::array most{1, 1, rules.boardSize, limits::secrets, limits::quests, 1, rules.handSize, limits::offers};
    std::vector<bool> met(duel.lastId + 1);
    for (int seat = 0; seat < duelSeats; ++seat) {
        const Side &side = duel.sides[seat];
        if (side.mana < 0 || side.mana > rules.mostMana || side.crystals > rules.mostMana
            || side.locked > side.crystals)
            return "the mana is out of bounds";
        if (side.armour < 0 || side[Zone::Champion].size() != 1)
            return "a champion is missing, or has armour below 0";
        if (!side[Zone::Offer].empty() && seat != duel.seat)
            return "a choice is open out of turn";
        for (const Zone zone : allZones) {
            if (side[zone].size() > most.at(size_t(zone)))
                return "a zone is over its limit";
            for (const Piece &piece : side[zone]) {
                if (const char *fault = faultOfPiece(duel, zone, piece))
                    return fault;
                if (met[piece.id])
                    return "a piece is in two places";
                met[piece.id] = true;
            }
        }
    }
    return nullptr;
}

std::array<Deck, duelSeats> randomDecks(const Pack &pack, Random &random)
{
    std::array<Deck, duelSeats> decks;
    for (Deck &deck : decks) {
        deck.id = "random";
        deck.champion = std::next(pack.champions.begin(), qsizetype(random.below(pack.champions.size())))->id;
        const std::vector<const Card *> cards = collectionOf(pack, deck.champion);
        while (sizeOf(deck) < pack.rules.duel.deckSize)
            std::ignore = addCard(pack, deck, cards[random.below(cards.size())]->id);
    }
    return decks;
}

const char *playAtRandom(Duel &duel, Random &random, bool checks)
{
    while (!duel.isOver()) {
        const int seat = duel.toAct().test(0) ? 0 : 1;
        Resolver(duel).perform(seat, randomAction(duel, seat, random));
        if (const char *fault = checks ? brokenInvariant(duel) : nullptr)
            return fault;
    }
    return nullptr;
}

} // namespace sefer::testing
