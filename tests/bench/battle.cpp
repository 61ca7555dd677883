#include "game/balance/batch.h"
#include "game/balance/survey.h"
#include "game/battle/crowd.h"
#include "tests/bench/bench.h"
#include "tests/bench/plainloop.h"
#include "tests/support/packs.h"

namespace sefer::bench {

// The three take turns in short rounds and the medians are shown, so that a busy moment favours none of them.
void battle()
{
    constexpr int rounds = 9;
    constexpr int plainRuns = 100;
    constexpr int runs = 1000;
    const BattleSetup setup = testing::basicSetup(testing::referencePack(), 1);
    std::vector<double> plain;
    std::vector<double> sefer;
    std::vector<double> ratio;
    std::vector<double> scaling;
    for (int round = 0; round < rounds; ++round) {
        double plainSeconds = 0;
        const Timing plainTime = timed([&] {
            for (int run = 0; run < plainRuns; ++run)
                plainSeconds += plainLoopBattle(round * plainRuns + run);
        });
        Batch batch{.runs = runs, .seed = std::uint64_t(round) * runs};
        BatchResult result;
        const Timing oneThread = timed([&] { result = runBatch(setup, batch); });
        batch.threads = 2;
        const Timing twoThreads = timed([&] { runBatch(setup, batch); });

        plain.push_back(plainSeconds / plainTime.cpuSeconds);
        sefer.push_back(result.gameSeconds() / oneThread.cpuSeconds);
        ratio.push_back(sefer.back() / plain.back());
        scaling.push_back(oneThread.wallSeconds / twoThreads.wallSeconds);
    }
    report("plain Box2D loop", medianOf(plain), "game s per CPU s");
    report("Sefer", medianOf(sefer), "game s per CPU s");
    reportAtLeast("Sefer against the plain loop", medianOf(ratio), "×", 2);
    reportAtLeast("two threads against one, by the clock", medianOf(scaling), "×", 1.8);
}

// The reference battle's units in two blocks, on a board that holds them.
void crowd()
{
    for (const int size : {60, 1000}) {
        BattleSetup setup = testing::basicSetup(testing::referencePack(), 1);
        addCrowd(setup, {size - 8, size - 16});
        Battle battle(std::make_shared<const BattleSetup>(setup), 1);
        constexpr int ticks = 20 * ticksPerSecond;
        const Timing time = timed([&] {
            while (battle.ticks() < ticks && battle.outcome() == Outcome::Undecided)
                battle.tick();
        });
        reportAtMost(qPrintable(QString("a tick of %1 against %1, in the first 20 s").arg(size)),
                     1000 * time.cpuSeconds / battle.ticks(), "ms", 4);
    }
}

} // namespace sefer::bench
