#include "game/balance/matchodds.h"

#include "game/turns/computer.h"

#include <mutex>

namespace sefer {

MatchOdds oddsOf(const turns::RuleSet &rules, const turns::Terms &terms, const Batch &batch)
{
    MatchOdds odds{.wins = std::vector<int>(terms.players.size())};
    std::mutex counting;
    forEachInParallel(batch.runs, batch.threads, [&](int run, int) {
        turns::Terms own = terms;
        own.seed = batch.seed + run;
        turns::Match match = turns::Match::begin(rules, own).value();
        // A match on a large map is long, so a stop is heeded after every turn.
        while (turns::playComputer(match)) {
            if (const std::lock_guard lock(counting); batch.onProgress && !batch.onProgress(odds.runs))
                return false;
        }
        const std::lock_guard lock(counting);
        const turns::Outcome &outcome = match.outcome().value();
        for (size_t seat = 0; seat < odds.wins.size(); ++seat)
            odds.wins[seat] += int(outcome.winners.test(seat));
        odds.draws += int(outcome.winners.none());
        ++odds.reasons[outcome.reason];
        odds.turns += match.turn();
        ++odds.runs;
        return true;
    });
    return odds;
}

} // namespace sefer
