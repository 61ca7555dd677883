#pragma once

#include "game/balance/parallel.h"
#include "game/content/pack.h"

#include <QCoreApplication>

// Sets each level's strength so that the shopper wins its first try as often as the pack's plan asks.
namespace sefer {

struct TuningOptions {
    // What else may change, to keep the strength near 1.
    bool enemyRanks = false;
    bool enemyCounts = false;
    int threads = 1;
    Progress onProgress; ///< Counts levels.
};

struct TunedLevel {
    Q_DECLARE_TR_FUNCTIONS(TunedLevel)

public:
    enum class Miss { None, Locked, StrengthAtLimit, Erratic, NotReached };

    /// Why the level does not meet the curve, as a sentence; empty if it does.
    QString complaint() const;

    QString id;
    int number = 0;
    double wanted = 0;
    double measured = 0; ///< In first tries that the search did not use.
    Miss miss = Miss::None;
};

struct Tuning {
    /// The complaints, and then every change since that pack.
    QStringList lines(const Pack &before) const;

    Pack pack;
    std::vector<TunedLevel> levels;
};

double winRateWanted(const Pack &pack, const Stage &stage, int levelCount);

/// Many runs go through a valid pack side by side, so each level is tuned for armies that came through the tuned ones
/// before it. The same for any number of threads. Nothing if it was stopped.
std::optional<Tuning> tuneCampaign(const Pack &pack, const TuningOptions &options);

} // namespace sefer
