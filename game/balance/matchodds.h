#pragma once

#include "game/balance/batch.h"
#include "game/turns/match.h"

namespace sefer {

/// How matches on the same terms have gone, the computer playing every seat. The same for any number of threads.
struct MatchOdds {
    bool operator==(const MatchOdds &) const = default;

    int runs = 0;
    int draws = 0;
    std::vector<int> wins; ///< By seat. A team's win counts for each of its seats.
    QMap<QString, int> reasons;
    std::int64_t turns = 0; ///< Summed.
};

/// The terms' setup must be one that the rules take, and their seed is the batch's.
MatchOdds oddsOf(const turns::RuleSet &rules, const turns::Terms &terms, const Batch &batch);

} // namespace sefer
