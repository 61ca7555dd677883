#pragma once

#include "game/balance/batch.h"
#include "game/campaign/trial.h"

// How one level goes for a set of armies.
namespace sefer {

struct Fight {
    Outcome outcome = Outcome::Undecided;
    double seconds = 0;
    int survivors = 0; ///< Of the player's.
    double margin = 0; ///< The winner's share of its health that is left; negative in a loss.
};

/// Of a decided battle. Summoned units do not count.
Fight resultOf(const Battle &battle);
Fight fightOut(const std::shared_ptr<const BattleSetup> &setup, std::uint64_t seed);

/// About how much stronger the enemies would have had to be for a draw, as a logarithm; negative in a loss.
double edgeIn(const Fight &fight);

/// Of all of a level's waves together.
double enemyPowerOf(const Pack &pack, const Level &level);
double medianOf(std::vector<double> values);

struct Estimate {
    double winRate = 0;
    Range interval; ///< Wilson's, at 95%.
    double medianSeconds = 0;
    double meanSurvivors = 0;
    // To watch: the one of median margin, the one nearest a draw, and the one of least margin.
    Trial typical;
    Trial closest;
    Trial worst;
};

Range confidenceInterval(int wins, int battles);

/// One for each army, just as a playtest with it would begin.
Setups setupsFor(const Pack &pack, const QString &levelId, const std::vector<Army> &armies);

/// The armies, of which there must be one, take turns. Nothing if it was stopped.
std::optional<Estimate> estimateLevel(const Pack &pack, const QString &levelId, const std::vector<Army> &armies,
                                      int battles, int threads, const Progress &onProgress = {});

} // namespace sefer
