#pragma once

#include "game/balance/findings.h"

namespace sefer {

struct Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    static constexpr int chartWidth = 560;
    static constexpr int chartHeight = 220;

    /// Difficulty, battle length, power and gold over the levels, as SVG Tiny.
    static std::vector<QByteArray> charts(const Pack &pack, const Survey &survey);
    /// One page that needs no other file. The pack's text in it stays text.
    static QByteArray html(const Pack &pack, const Survey &survey, const std::vector<Finding> &findings);
    /// The headings, then a row for each level.
    static QList<QStringList> levelTable(const Survey &survey);
    static QString summary(const Survey &survey);
};

} // namespace sefer
