#pragma once

#include "game/sheets/import.h"

namespace sefer::sheets {

/// What an import does to the places of levels.
struct LevelMoves {
    struct Move {
        const Given *number = nullptr;
        const Given *chapter = nullptr;
    };

    const SheetTable *table = nullptr; ///< Null if only chapters change.
    QHash<QString, Move> moves; ///< By the level's id in the pack.
    QStringList added;
    QSet<QString> removed;
};

/// The levels of each of these chapters, which are those that the pack is to have, in the order of play. With no
/// chapter, there is one list if any level needs it.
Outcome<std::vector<QStringList>> placeLevels(const LivePack &live, const std::vector<Chapter> &chapters,
                                              const LevelMoves &moves);

} // namespace sefer::sheets
