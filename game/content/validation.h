#pragma once

#include "game/content/pack.h"
#include "game/content/problem.h"

// The rules of a pack that span fields or records.
namespace sefer {

/// What the checks need to know of the pack as a whole.
struct PackFacts {
    static PackFacts of(const Pack &pack);

    QHash<QString, std::pair<QString, qsizetype>> firstListing; ///< By level: the chapter's file and the place in it.
    QHash<std::pair<int, QString>, QString> formerOwners; ///< By kind and former id: the first file to claim it.
    QString unfulfilledRanged; ///< The first level that allows ranged pawns, if there can be none.
    bool rulesAreSound = true;
    bool allRecordsRead = true;
};

/// For one file that could be read.
Problems checkInContext(const Pack &pack, const PackFacts &facts, const QString &file);

/// All that the facts, and the checks of other files, read of a record. While that stays the same they need not run.
QString influenceOf(const Record &record);
QString influenceOf(const Unit &unit);
QString influenceOf(const Ability &ability);
QString influenceOf(const Card &card);
QString influenceOf(const Terrain &terrain);
QString influenceOf(const Equipment &item);
QString influenceOf(const Level &level);
QString influenceOf(const Chapter &chapter);
QString influenceOf(const Rules &rules);

} // namespace sefer
