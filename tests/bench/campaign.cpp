#include "game/balance/study.h"
#include "game/balance/tuner.h"
#include "tests/bench/bench.h"
#include "tests/support/packs.h"

#include <numeric>

// The built-in campaign and the tuner against their targets, on seeds that no tuning has used.
namespace sefer::bench {
namespace {

constexpr int threads = 2;
constexpr std::uint64_t freshSeed = 1'000'000;

double winRateOf(const BattleSetup &setup, int battles, std::uint64_t seed)
{
    return double(runBatch(setup, {battles, seed, threads}).wins) / battles;
}

// The best and the worst of 20 random placements are picked by one set of battles, and measured by another.
double placementGapAt(const Pack &pack, const LevelSurvey &level, Random &random)
{
    constexpr int placements = 20;
    std::multimap<double, BattleSetup> byWinRate;
    for (int i = 0; i < placements; ++i) {
        Army army = level.armies.front();
        for (Deployment &pawn : army)
            pawn.cell = Cell{int(random.below(deploymentColumns)), int(random.below(boardSize))};
        const BattleSetup setup = setupFor(pack, pack.levels.at(level.id), army);
        byWinRate.emplace(winRateOf(setup, 20, 0), setup);
    }
    return winRateOf(byWinRate.rbegin()->second, 100, freshSeed) - winRateOf(byWinRate.begin()->second, 100, freshSeed);
}

void reportPlacement(const Pack &pack, const Survey &survey)
{
    constexpr size_t stride = 4;
    Random random;
    std::vector<double> gaps;
    for (size_t i = 0; i < survey.levels.size(); i += stride) {
        const LevelSurvey &level = survey.levels[i];
        const double rate = winRateOf(setupFor(pack, pack.levels.at(level.id), level.armies.front()), 40, freshSeed);
        if (rate >= 0.2 && rate <= 0.8)
            gaps.push_back(100 * placementGapAt(pack, level, random));
    }
    report("contested levels, of every fourth", double(gaps.size()), "");
    reportAtLeast("  best placement over worst, median", medianOf(gaps), "points", 20);
    report("  those where it is 20 points or more",
           double(std::ranges::count_if(gaps, [](double gap) { return gap >= 20; })), "");
}

void reportChapters(const Pack &pack, const Survey &survey)
{
    std::map<int, std::vector<double>> byChapter;
    std::vector<double> lengths;
    double battles = 0;
    double timeouts = 0;
    for (const std::vector<Stage> stages = stagesOf(pack); const LevelSurvey &level : survey.levels) {
        byChapter[stages[lengths.size()].chapterNumber].push_back(100 * level.firstTryWinRate());
        lengths.push_back(level.medianSeconds);
        battles += level.battles;
        timeouts += level.timeouts;
    }
    byChapter.erase(1);
    std::vector<double> means;
    means.reserve(byChapter.size());
    for (const auto &[number, rates] : byChapter)
        means.push_back(std::accumulate(rates.begin(), rates.end(), 0.0) / double(rates.size()));
    reportAtLeast("first tries won in the hardest chapter", std::ranges::min(means), "%", 60);
    reportAtMost("  in the easiest after the first", std::ranges::max(means), "%", 90);
    reportAtLeast("the median battle", medianOf(lengths), "s", 15);
    reportAtMost("the median battle", medianOf(lengths), "s", 45);
    reportAtMost("battles that time out", 100 * timeouts / battles, "%", 1);
}

} // namespace

void campaign()
{
    const Pack &pack = testing::builtInPack();
    Survey survey;
    const Timing time = timed([&] { survey = surveyCampaign(pack, {.seed = freshSeed, .threads = threads}); });
    reportAtMost("20 runs of the shopper, on two threads", time.wallSeconds, "s", 20);
    reportAtLeast("runs that finish", survey.finished, "of 20", 20);
    reportAtMost("the most tries at one level", std::ranges::max(survey.levels, {}, &LevelSurvey::mostTries).mostTries,
                 "", 10);
    reportChapters(pack, survey);
    reportAtMost("the furthest level that idle reaches",
                 double(surveyCampaign(pack, {.player = Player::Idle, .seed = freshSeed}).levels.size()), "", 15);
    reportPlacement(pack, survey);

    Study study;
    report("the study of units and items", timed([&] { study = *studyCampaign(pack, survey, threads); }).wallSeconds,
           "s");
    QSet<const Unit *> used;
    for (const BestArmy &army : study.bestArmies)
        used.unite({army.pawns.begin(), army.pawns.end()});
    reportAtLeast("pawn types in some chapter's best army", double(used.size()), "", double(study.pawnTypes.size()));
}

// From a strength of 1 everywhere, to a curve other than the one that the campaign was made for.
void tuner()
{
    Pack pack = testing::builtInPack();
    pack.rules.plan.winRate = {{0, 0.95}, {0.3, 0.6}, {0.6, 0.85}, {1, 0.55}};
    for (Level level : testing::builtInPack().levels) {
        level.strength = 1;
        level.locked = false;
        pack.levels.add(level);
    }
    Tuning tuning;
    reportAtMost("tuning 250 levels, on two threads",
                 timed([&] { tuning = *tuneCampaign(pack, {.threads = threads}); }).wallSeconds, "s", 120);
    const Survey check = surveyCampaign(tuning.pack, {.runs = 200, .seed = freshSeed, .threads = threads});
    double near = 0;
    for (size_t i = 0; i < check.levels.size(); ++i)
        near += int(std::abs(check.levels[i].firstTryWinRate() - tuning.levels[i].wanted) <= 0.1);
    reportAtLeast("levels within 10 points of the curve, in 200 other runs", 100 * near / double(tuning.levels.size()),
                  "%", 90);
}

} // namespace sefer::bench
