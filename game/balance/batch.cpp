#include "game/balance/batch.h"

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

BatchResult runBatch(const Setups &setups, const Batch &batch)
{
    constexpr int runsBetweenReports = 64;
    std::vector<BatchResult> shares(std::max(batch.threads, 1));
    forEachInParallel(batch.runs, batch.threads, [&](int run, int worker) {
        shares[worker] += fight(setups[run % setups.size()], batch.seed + run);
        return !batch.onProgress || run % runsBetweenReports != 0 || batch.onProgress(run + 1);
    });
    BatchResult total;
    for (const BatchResult &share : shares)
        total += share;
    return total;
}

} // namespace sefer
