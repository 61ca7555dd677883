#include "game/balance/deckstudy.h"

#include "game/cards/cards.h"
#include "game/cards/resolver.h"
#include "game/cards/strategist.h"

#include <mutex>

namespace sefer {
namespace {

using namespace cards;

using Pairs = std::vector<std::array<int, duelSeats>>;

Pairs pairsAmong(int decks)
{
    Pairs pairs;
    for (int one = 0; one < decks; ++one) {
        for (int other = decks == 1 ? 0 : one + 1; other < decks; ++other)
            pairs.push_back({one, other});
    }
    return pairs;
}

struct Played {
    Duel duel;
    int first = 0;
    std::array<QSet<int>, duelSeats> drawn;
    std::array<QSet<int>, duelSeats> played;
};

Played playOut(const Duel &dealt, turns::Player player, std::uint64_t seed)
{
    Played record{dealt, dealt.seat};
    Duel &duel = record.duel;
    const Witness witness = [&](const Happening &happening) {
        if (happening.deed == Deed::Played)
            record.played[happening.seat].insert(happening.card);
        if (happening.deed == Deed::Drew)
            record.drawn[happening.seat].insert(happening.card);
        if (happening.deed == Deed::Mulliganed) {
            for (const Piece &piece : duel.sides[happening.seat][Zone::Hand])
                record.drawn[happening.seat].insert(piece.card);
        }
    };
    for (Random random{~seed}; !duel.isOver();) {
        const int seat = duel.toAct().test(0) ? 0 : 1;
        for (const Action &action : plan(duel.seenBy(seat), seat, player, random.next()))
            Resolver(duel, witness).perform(seat, action);
    }
    return record;
}

} // namespace

Score &Score::operator+=(const Score &other)
{
    duels += other.duels;
    halves += other.halves;
    return *this;
}

Score DeckStudy::overall(qsizetype deck) const
{
    Score sum;
    for (const Score &score : against.at(deck))
        sum += score;
    return sum;
}

int duelsInStudy(const Pack &pack, int runs)
{
    const qint64 duels = std::ssize(pairsAmong(int(playableDecks(pack).size()))) * runs;
    return int(std::min<qint64>(duels, std::numeric_limits<int>::max() / 4));
}

DeckStudy studyDecks(const Pack &pack, turns::Player player, const Batch &batch)
{
    const Catalogue catalogue(pack);
    const std::vector<const Deck *> decks = playableDecks(pack);
    const Pairs pairs = pairsAmong(int(decks.size()));
    DeckStudy study{.against = {decks.size(), std::vector<Score>(decks.size())}};
    std::ranges::transform(decks, std::back_inserter(study.decks), &Deck::id);
    std::mutex counting;
    forEachInParallel(duelsInStudy(pack, batch.runs), batch.threads, [&](int run, int) {
        const auto &pair = pairs[run % pairs.size()];
        const std::uint64_t seed = batch.seed + run;
        const Played record = playOut(Duel::deal(catalogue, {*decks[pair[0]], *decks[pair[1]]}, seed), player, seed);
        const turns::Seats winners = record.duel.outcome()->winners;
        const std::lock_guard lock(counting);
        for (int seat = 0; seat < duelSeats; ++seat) {
            const Score score{1, winners.none() ? 1 : 2 * int(winners.test(seat))};
            study.against[pair[seat]][pair[opponentOf(seat)]] += score;
            study.goingFirst += seat == record.first ? score : Score();
            QSet<int> counted;
            for (const DeckEntry &entry : decks[pair[seat]]->cards) {
                const int card = catalogue.indexOf(entry.card);
                if (counted.contains(card))
                    continue;
                counted.insert(card);
                DeckStudy::CardScores &scores = study.cards[entry.card];
                scores.inDeck += score;
                scores.drawn += record.drawn[seat].contains(card) ? score : Score();
                scores.played += record.played[seat].contains(card) ? score : Score();
            }
        }
        study.turns += record.duel.turn;
        return !batch.onProgress || batch.onProgress(study.goingFirst.duels);
    });
    return study;
}

} // namespace sefer
