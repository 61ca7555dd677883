#pragma once

#include "game/battle/random.h"
#include "game/battle/setup.h"
#include "game/storage/savefile.h"

namespace sefer {

constexpr int maxNameLength = 24;
constexpr int maxGold = 2'000'000'000;
constexpr int maxStashSize = 999;

struct Pawn : Loadout {
    int id = 0;
    QString name;
    std::optional<Cell> cell; ///< Where the player last put it.

    bool operator==(const Pawn &) const = default;
};

/// One player's progress in one pack, whose records it names by id.
struct Profile {
    const Pawn *pawn(int id) const;
    Pawn *pawn(int id);
    bool operator==(const Profile &) const = default;

    QString name;
    QString packId;
    int gold = 0;
    std::vector<Pawn> pawns;
    int pawnsHired = 0; ///< Also the last pawn's id.
    std::vector<int> lineUp; ///< Pawn ids, first choice first. Those not listed sit out.
    QStringList stash; ///< An item's id for each copy.
    QStringList cleared; ///< Level ids.
    QStringList opened; ///< The levels that are open, in the order that they last had.
    int levelCount = 0; ///< Of the whole campaign, as last seen.
    QString level; ///< The one to fight next.
    Random loot;
    Random fortune; ///< Its state is the next battle's seed.

    // What the pack no longer has, kept against its return.
    std::vector<Pawn> absentPawns;
    QStringList absentItems;
};

QJsonObject toSaveContent(const Profile &profile);
/// For content that has passed the check in profileFormat().
Profile fromSaveContent(const QJsonObject &content);
SaveFormat profileFormat();

} // namespace sefer
