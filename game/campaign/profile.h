#pragma once

#include "game/battle/setup.h"
#include "game/content/random.h"
#include "game/storage/savefile.h"

namespace sefer {

constexpr int maxNameLength = 24;
constexpr int maxGold = 2'000'000'000;
constexpr int maxStashSize = 999;
constexpr int maxSavedLineUps = 3;
constexpr int lastEndlessLevel = 100'000;

struct Pawn : Loadout {
    int id = 0;
    QString name;
    std::optional<Cell> cell; ///< Where the player last put it.

    bool operator==(const Pawn &) const = default;
};

struct FieldedPawn {
    int id = 0;
    Cell cell;

    bool operator==(const FieldedPawn &) const = default;
};

struct LineUp {
    std::vector<FieldedPawn> pawns;

    bool operator==(const LineUp &) const = default;
};

struct ChosenPerk {
    QString level;
    QString perk;

    bool operator==(const ChosenPerk &) const = default;
};

/// One player's progress in one pack, whose records it names by id.
struct Profile {
    const Pawn *pawn(int id) const;
    Pawn *pawn(int id);
    /// Gives every pawn the perks, as is needed after a change to either.
    void sharePerks();
    bool operator==(const Profile &) const = default;

    QString name;
    QString packId;
    int gold = 0;
    std::vector<Pawn> pawns;
    int pawnsHired = 0; ///< Also the last pawn's id.
    std::vector<int> lineUp; ///< Pawn ids, first choice first. Those not listed sit out.
    std::vector<LineUp> savedLineUps;
    QList<Item> stash;
    QStringList offer; ///< What the open loot box holds.
    int unluckyBoxes = 0; ///< In a row.
    std::vector<ChosenPerk> perks;
    // Level ids, for each of the three stars.
    QStringList cleared;
    QStringList flawless;
    QStringList handicapped;
    QStringList opened; ///< The levels that are open, in the order that they last had.
    // What follows from those, so that no action need go through the whole campaign.
    int furthestChapter = 1;
    QStringList pawnTypes;
    int levelCount = 0; ///< Of the whole campaign, as last seen.
    QString level; ///< The one to fight next.
    int endlessLevel = 0; ///< If not 0, `level` is to be fought as this one of the endless levels.
    int endlessWins = 0;
    Random loot;
    Random fortune; ///< Its state is the next battle's seed.

    // What the pack no longer has, kept against its return.
    std::vector<Pawn> absentPawns;
    QList<Item> absentItems;
};

QJsonObject toSaveContent(const Profile &profile);
/// For content that has passed the check in profileFormat().
Profile fromSaveContent(const QJsonObject &content);
SaveFormat profileFormat();

} // namespace sefer
