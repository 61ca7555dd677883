#include "game/balance/batch.h"

#include <atomic>
#include <thread>

namespace sefer {
namespace {

BatchResult fight(const std::shared_ptr<const BattleSetup> &setup, std::uint64_t seed)
{
    Battle battle(setup, seed);
    const Outcome outcome = battle.finish();
    return {.runs = 1,
            .wins = int(isWin(outcome)),
            .ties = int(outcome == Outcome::Tie),
            .losses = int(!isWin(outcome)),
            .timeouts = int(outcome == Outcome::Timeout),
            .ticks = battle.ticks(),
            .hash = battle.hash()};
}

} // namespace

BatchResult &BatchResult::operator+=(const BatchResult &other)
{
    runs += other.runs;
    wins += other.wins;
    ties += other.ties;
    losses += other.losses;
    timeouts += other.timeouts;
    ticks += other.ticks;
    hash += other.hash;
    return *this;
}

BatchResult runBatch(const BattleSetup &setup, const Batch &batch)
{
    constexpr int runsBetweenReports = 64;
    const auto shared = std::make_shared<const BattleSetup>(setup);
    std::atomic<int> nextRun = 0;
    const auto work = [&](BatchResult &share) {
        for (int run = nextRun++; run < batch.runs; run = nextRun++) {
            share += fight(shared, batch.seed + run);
            if (batch.onProgress && run % runsBetweenReports == 0 && !batch.onProgress(run + 1))
                nextRun = batch.runs;
        }
    };

    std::vector<BatchResult> shares(std::max(1, std::min(batch.threads, batch.runs)));
    {
        std::vector<std::jthread> helpers;
        for (size_t i = 1; i < shares.size(); ++i)
            helpers.emplace_back(work, std::ref(shares[i]));
        work(shares.front());
    }
    BatchResult total;
    for (const BatchResult &share : shares)
        total += share;
    return total;
}

} // namespace sefer
