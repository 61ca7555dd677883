#pragma once

#include "game/sheets/tablereader.h"

// A level's number is no value of its own: it shifts whenever another level comes, goes or moves. So a sheet that holds
// most of the campaign gives an order, and only one that holds a few levels gives places.
namespace sefer::sheets {

bool givesAnOrder(const SheetTable &levels, const Pack &pack);

/// Its rows that have a number, by it. `formerNumber` is 0 for a new level; of two with one number, the one that was
/// given it takes that place.
std::vector<const SheetRecord *> inSheetOrder(const SheetTable &levels,
                                              const std::function<int(const SheetRecord &)> &formerNumber);

struct Ranked {
    int rank = 0;
    bool staysPut = false;
};

/// Marks as few as can be, without which the ranks never fall. It marks none that stays put, unless those disagree.
std::vector<bool> outOfOrder(const std::vector<Ranked> &sequence);

/// Where a level is to be, as far as a sheet and the pack say.
struct LevelPlace {
    bool isMoved() const { return number || after; }

    QString id;
    int chapter = -1; ///< Its index in the order of play; -1 takes its neighbour's.
    bool keepsItsChapter = false; ///< Else one that is moved among another's levels joins that.
    std::optional<int> number;
    std::optional<QString> after; ///< In place of a number: a level that is not moved, or empty for the start.
};

/// In the order of their numbers, each with its chapter. Those that are not moved keep the order they are given in.
std::vector<LevelPlace> arrangeLevels(const std::vector<LevelPlace> &levels);

} // namespace sefer::sheets
