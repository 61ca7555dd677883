#pragma once

#include "game/balance/parallel.h"
#include "game/battle/battle.h"

namespace sefer {

struct Batch {
    int runs = 1;
    std::uint64_t seed = 1; ///< Run i has the seed `seed` + i.
    int threads = 1;
    Progress onProgress;
};

/// The same for any number of threads.
struct BatchResult {
    double gameSeconds() const { return double(ticks) / ticksPerSecond; }
    BatchResult &operator+=(const BatchResult &other);
    bool operator==(const BatchResult &) const = default;

    int runs = 0;
    int wins = 0;
    int ties = 0; ///< Among the wins.
    int losses = 0;
    int timeouts = 0; ///< Among the losses.
    std::int64_t ticks = 0;
    std::uint64_t hash = 0; ///< The sum of the battles' hashes.
};

using Setups = std::vector<std::shared_ptr<const BattleSetup>>;

/// The setups take turns.
BatchResult runBatch(const Setups &setups, const Batch &batch);

inline BatchResult runBatch(const BattleSetup &setup, const Batch &batch)
{
    return runBatch(Setups{std::make_shared<const BattleSetup>(setup)}, batch);
}

} // namespace sefer
