#include "game/boards/boardgames.h"
#include "game/content/schemabuilder.h"
#include "game/turns/computer.h"
#include "tests/bench/bench.h"

#include <future>

namespace sefer::bench {
namespace {

using namespace turns;

constexpr int games = 200;

// A few random moves into the game, and not over.
Match opened(const RuleSet &rules, const QString &map, std::uint64_t seed, int moves)
{
    for (Random random{seed};;) {
        Match match = Match::begin(rules, {.setup = {{"map", map}}, .seed = seed}).value();
        while (!match.outcome() && match.position() < moves) {
            const int seat = match.nextToAct(true).value();
            const QStringList legal = match.legal(seat);
            playAnswer(match, seat, {legal[qsizetype(random.below(legal.size()))]});
        }
        if (!match.outcome())
            return match;
    }
}

// Each opening twice, with the sides swapped. A draw is half a point. Person stands for one who moves at random.
double pointsOf(const RuleSet &rules, Player stronger, Player weaker, int firstGame)
{
    double points = 0;
    for (int game = firstGame; game < games; game += 2) {
        const int opening = game / 2;
        const QString map = rules.id() == "tron" ? std::array{"6x9", "8x8", "5x7", "10x10"}.at(opening % 4) : "";
        Match match = opened(rules, map, opening, rules.id() == "tron" ? 4 : 2);
        const int strongSeat = game % 2;
        while (const std::optional<int> seat = match.nextToAct(true)) {
            const Question question = match.questionFor(*seat, *seat == strongSeat ? stronger : weaker);
            playAnswer(match, *seat,
                       question.player == Player::Person ? rules.RuleSet::think(question) : rules.think(question));
        }
        const Seats winners = match.outcome()->winners;
        points += winners.none() ? 0.5 : double(winners.test(strongSeat));
    }
    return points;
}

double percentOf(const RuleSet &rules, Player stronger, Player weaker)
{
    auto half = std::async(std::launch::async, [&] { return pointsOf(rules, stronger, weaker, 1); });
    const double points = pointsOf(rules, stronger, weaker, 0);
    return 100 * (points + half.get()) / games;
}

} // namespace

void search()
{
    constexpr int positions = 12;
    std::uint64_t made = 0;
    double seconds = 0;
    double slowest = std::numeric_limits<double>::max();
    for (int index = 0; index < positions; ++index) {
        const QString position = opened(boards::fitchneil(), {}, index, index).view(0).value("position").toString();
        std::uint64_t count = 0;
        const Timing timing = timed(
            [&] { count = boards::fitchneil().advise(position, {.positions = 10'000'000}).value().finding.positions; });
        made += count;
        seconds += timing.wallSeconds;
        if (count >= 1'000'000)
            slowest = std::min(slowest, double(count) / timing.wallSeconds);
    }
    reportAtLeast("Fitchneil: positions searched, one core", double(made) / seconds / 1e6, "million/s", 8);
    report("Fitchneil: in the slowest of these searches", slowest / 1e6, "million/s");

    for (const QString map : {"6x9", "16x16"}) {
        const QString position = opened(boards::tron(), map, 1, 2).view(0).value("position").toString();
        const Timing timing =
            timed([&] { made = boards::tron().advise(position, {.positions = 3'000'000}).value().finding.positions; });
        report(qPrintable("Tron's Tour: positions searched, " + map), double(made) / timing.wallSeconds / 1e6,
               "million/s");
    }
}

void strengths()
{
    const QStringList names = keysUpTo(Player::Master);
    for (const RuleSet *rules : {&boards::fitchneil(), &boards::tron()}) {
        report(qPrintable(rules->id() + ": apprentice against random moves"),
               percentOf(*rules, Player::Apprentice, Player::Person), "%");
        for (int weaker = int(Player::Apprentice); weaker < int(Player::Master); ++weaker) {
            reportAtLeast(qPrintable(QString("%1: %2 against %3").arg(rules->id(), names[weaker + 1], names[weaker])),
                          percentOf(*rules, Player(weaker + 1), Player(weaker)), "%", 60);
        }
    }
}

} // namespace sefer::bench
