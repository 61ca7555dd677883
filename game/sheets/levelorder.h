#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace sefer::sheets {

/// Where a level is to be, as far as a sheet and the pack say.
struct LevelPlace {
    QString id;
    int chapter = -1; ///< Its index in the order of play; -1 takes its neighbour's.
    std::optional<int> number; ///< Only if the sheet moves it there.
    bool keepsItsChapter = false; ///< Rather than its number, if the two disagree.
    bool isUncounted = false; ///< The sheet's numbers leave it out, so it stays behind the level before it.
};

/// Each chapter's levels. Those without a number keep the order that they are given in, and fill the gaps.
std::vector<QStringList> arrangeLevels(const std::vector<LevelPlace> &levels, int chapterCount);

} // namespace sefer::sheets
