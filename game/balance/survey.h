#pragma once

#include "game/balance/run.h"

// Automatic players going through a whole campaign, on the real rules and the real economy.
namespace sefer {

struct SurveyPlan {
    Player player = Player::Shopper;
    int runs = 20;
    std::uint64_t seed = 1;
    int threads = 1;
    int lastLevel = std::numeric_limits<int>::max();
    Progress onProgress; ///< Counts the levels of all runs together.
};

/// Of the runs that reached one level. Medians are over their first tries.
struct LevelSurvey {
    double firstTryWinRate() const { return double(firstTryWins) / double(armies.size()); }

    QString id;
    std::vector<Army> armies; ///< As each run brought it.
    int firstTryWins = 0;
    int mostTries = 0;
    int stuckRuns = 0;
    int battles = 0;
    int timeouts = 0;
    double medianSeconds = 0;
    double medianHealthLeft = 0; ///< As a share of the army's.
    double medianGoldUnspent = 0;
    double medianArmyPower = 0;
    double enemyPower = 0;
    int reward = 0;
};

/// The same for any number of threads.
struct Survey {
    bool reached(const QString &levelId) const { return std::ranges::contains(levels, levelId, &LevelSurvey::id); }

    int runs = 0;
    int finished = 0;
    bool stopped = false;
    std::vector<LevelSurvey> levels; ///< In order, as far as any run came.
};

/// For a valid pack.
Survey surveyCampaign(const Pack &pack, const SurveyPlan &plan);

/// Those that the runs brought to that level, or else to the furthest that any reached.
std::vector<Army> expectedArmies(const Survey &survey, const QString &levelId);

} // namespace sefer
