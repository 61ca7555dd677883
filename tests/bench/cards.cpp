#include "game/balance/deckstudy.h"
#include "game/cards/decks.h"
#include "game/cards/resolver.h"
#include "game/cards/strategist.h"
#include "tests/bench/bench.h"
#include "tests/support/duels.h"
#include "tests/support/packs.h"

#include <QThread>

namespace sefer::bench {
namespace {

using namespace cards;
using turns::Player;

struct Series {
    int wins = 0;
    double longestTurn = 0;
};

// Person stands for one who acts at random.
Series seriesOf(const Catalogue &catalogue, Player stronger, Player weaker, int duels)
{
    const std::vector<const Deck *> decks = playableDecks(catalogue.pack());
    Series series;
    for (int run = 0; run < duels; ++run) {
        Random random{std::uint64_t(run)};
        Duel duel = Duel::deal(catalogue, {*decks[run % decks.size()], *decks[run / decks.size() % decks.size()]},
                               random.next());
        for (double thought = 0; !duel.isOver();) {
            const int seat = duel.toAct().test(0) ? 0 : 1;
            const Player player = seat == 0 ? stronger : weaker;
            Plan actions;
            const Timing timing = timed([&] {
                actions = player == Player::Person ? Plan{randomAction(duel, seat, random)}
                                                   : plan(duel.seenBy(seat), seat, player, random.next());
            });
            thought = seat == 0 ? thought + timing.wallSeconds : 0;
            series.longestTurn = std::max(series.longestTurn, thought);
            for (const Action &action : actions)
                Resolver(duel).perform(seat, action);
        }
        series.wins += int(duel.outcome()->winners.test(0));
    }
    return series;
}

} // namespace

void duels()
{
    constexpr int games = 100'000;
    const Pack &pack = testing::builtInPack();
    const Catalogue catalogue(pack);
    Random random{1};
    std::vector<std::array<Deck, duelSeats>> decks(1000);
    std::ranges::generate(decks, [&] { return testing::randomDecks(pack, random); });
    for (const bool checks : {true, false}) {
        int broken = 0;
        const Timing timing = timed([&] {
            for (int game = 0; game < games; ++game) {
                Duel duel = Duel::deal(catalogue, decks[game % decks.size()], game);
                broken += int(testing::playAtRandom(duel, random, checks) != nullptr);
            }
        });
        if (checks)
            reportAtMost("of 100,000 random duels, break an invariant", broken, "", 0);
        reportAtLeast(checks ? "random duels, checked after every action" : "random duels", games / timing.cpuSeconds,
                      "a second", 10'000);
    }

    const Series master = seriesOf(catalogue, Player::Master, Player::Person, 400);
    reportAtLeast("the master beats a random player", master.wins / 4.0, "%", 95);
    const Series even = seriesOf(catalogue, Player::Master, Player::Regular, 400);
    reportAtLeast("the master beats the regular", even.wins / 4.0, "%", 55);
    reportAtLeast("the regular beats the apprentice",
                  seriesOf(catalogue, Player::Regular, Player::Apprentice, 400).wins / 4.0, "%", 55);
    reportAtMost("the master's longest turn", 1000 * std::max(master.longestTurn, even.longestTurn), "ms", 1000);

    for (const Player player : {Player::Regular, Player::Master}) {
        const DeckStudy study =
            studyDecks(pack, player, {player == Player::Master ? 200 : 2000, 900'000, QThread::idealThreadCount()});
        for (qsizetype deck = 0; deck < study.decks.size(); ++deck) {
            const QString what =
                study.decks[deck] + (player == Player::Master ? ", between masters" : ", between regulars");
            reportAtMost(qPrintable(what + ": off an even 50%"), 100 * std::abs(study.overall(deck).winRate() - 0.5),
                         "points", 10);
        }
    }
}

} // namespace sefer::bench
