#pragma once

#include "game/balance/chart.h"
#include "game/balance/findings.h"
#include "game/balance/tuner.h"

namespace sefer {

/// The lab's results, as charts and as HTML in which the pack's text stays text.
struct Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    /// Difficulty, battle length, power and gold, over faint lines for `earlier` if there is one.
    static std::vector<Chart> charts(const Survey &survey, const Survey *earlier = nullptr);
    static Chart chart(const std::vector<TunedLevel> &levels);
    /// The enemies' power and the gold of a pack's levels.
    static Chart chart(const Pack &pack);

    // Parts of a page.
    static QString matchUps(const Study &study);
    static QString bestArmies(const Study &study);
    static QString items(const Pack &pack, const Study &study);
    /// One page that needs no other file.
    static QByteArray html(const Pack &pack, const Survey &survey, const Study &study,
                           const std::vector<Finding> &findings, const Survey *earlier = nullptr);

    /// The headings, then a row for each level.
    static QList<QStringList> levelTable(const Survey &survey);
    static QString summary(const Survey &survey);
    static QString summary(const std::vector<TunedLevel> &levels);
    /// For a level that the survey did not reach.
    static QString stuckNote(const Survey &survey);
};

} // namespace sefer
