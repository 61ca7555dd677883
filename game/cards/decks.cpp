#include "game/cards/decks.h"

#include "game/cards/catalogue.h"
#include "game/content/cardchecks.h"

namespace sefer::cards {
namespace {

std::pair<int, QString> orderOf(const Pack &pack, const QString &cardId)
{
    const Card *card = pack.cards.find(cardId);
    return {card ? card->cost : 0, cardId};
}

int copiesOf(const DeckEntry &entry)
{
    return std::clamp(entry.copies, 0, int(limits::deckSize.max));
}

} // namespace

std::vector<const Deck *> playableDecks(const Pack &pack)
{
    std::vector<const Deck *> decks;
    for (const Deck &deck : pack.decks) {
        if (checkDeck(pack, deck).empty())
            decks.push_back(&deck);
    }
    return decks;
}

std::vector<const Card *> collectionOf(const Pack &pack, const QString &championId)
{
    std::vector<const Card *> cards;
    for (const Card &card : pack.cards) {
        if (copiesAllowed(pack, card, championId) > 0)
            cards.push_back(&card);
    }
    std::ranges::sort(cards, {}, [](const Card *card) { return std::tie(card->cost, card->id); });
    return cards;
}

int sizeOf(const Deck &deck)
{
    return std::transform_reduce(deck.cards.begin(), deck.cards.end(), 0, std::plus(), copiesOf);
}

int copiesIn(const Deck &deck, const QString &cardId)
{
    return std::transform_reduce(deck.cards.begin(), deck.cards.end(), 0, std::plus(),
                                 [&](const DeckEntry &entry) { return entry.card == cardId ? copiesOf(entry) : 0; });
}

Result<> addCard(const Pack &pack, Deck &deck, const QString &cardId)
{
    const Card *card = pack.cards.find(cardId);
    const int allowed = card ? copiesAllowed(pack, *card, deck.champion) : 0;
    if (copiesIn(deck, cardId) >= allowed)
        return failure(DuelText::tr("A deck holds at most %n of this card.", nullptr, allowed));
    if (sizeOf(deck) >= pack.rules.duel.deckSize)
        return failure(DuelText::tr("The deck is full."));
    if (const auto entry = std::ranges::find(deck.cards, cardId, &DeckEntry::card); entry != deck.cards.end())
        ++entry->copies;
    else
        deck.cards.push_back({cardId});
    std::ranges::stable_sort(deck.cards, {}, [&](const DeckEntry &entry) { return orderOf(pack, entry.card); });
    return {};
}

void removeCard(Deck &deck, const QString &cardId)
{
    const auto entry = std::ranges::find(deck.cards, cardId, &DeckEntry::card);
    if (entry != deck.cards.end() && entry->copies > 1)
        --entry->copies;
    else if (entry != deck.cards.end())
        deck.cards.erase(entry);
}

Result<Deck> deckToTry(const Pack &pack, const QString &file)
{
    if (const Deck *deck = pack.decks.inFile(file)) {
        const Problems problems = checkDeck(pack, *deck);
        return problems.empty() ? Result<Deck>(*deck) : failure(problems.front().message);
    }
    const std::vector<const Deck *> decks = playableDecks(pack);
    if (decks.empty())
        return failure(DuelText::tr("The pack has no finished deck."));
    const Champion *champion = pack.champions.inFile(file);
    const Card *card = pack.cards.inFile(file);
    const auto fitOf = [&](const Deck *deck) {
        const bool plays =
            card && (copiesIn(*deck, card->id) > 0 || pack.champions.at(deck->champion).skill == card->id);
        const bool leads = (champion && champion->id == deck->champion) || (card && card->champion == deck->champion);
        return std::tuple(leads, plays, card && copiesAllowed(pack, *card, deck->champion) > 0);
    };
    Deck deck = *std::ranges::max(decks, {}, fitOf);
    const int missing =
        card && copiesIn(deck, card->id) == 0 ? std::min(copiesAllowed(pack, *card, deck.champion), sizeOf(deck)) : 0;
    for (int copy = 0; copy < missing; ++copy)
        removeCard(deck, QString(deck.cards.back().card));
    if (missing > 0)
        deck.cards.push_back({card->id, missing});
    return deck;
}

ManaCurve manaCurveOf(const Pack &pack, const Deck &deck)
{
    ManaCurve curve{};
    for (const DeckEntry &entry : deck.cards)
        curve.at(std::clamp(orderOf(pack, entry.card).first, 0, int(curve.size()) - 1)) += copiesOf(entry);
    return curve;
}

} // namespace sefer::cards
