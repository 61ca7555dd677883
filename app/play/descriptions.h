#pragma once

#include "app/play/infos.h"
#include "game/campaign/profile.h"

#include <QCoreApplication>

// Puts the model into words and pictures for the player.
namespace sefer {

struct Description {
    Q_DECLARE_TR_FUNCTIONS(Description)
};

QUrl urlOf(const QString &file);

// In unitdescriptions.cpp.

/// With the stats that it really fights with. `name` is a pawn's own.
Tip describeUnit(const Pack &pack, const Loadout &loadout, const Stats &stats, const QString &name = {});
UnitInfo describeType(const Pack &pack, const Loadout &loadout, const Stats &stats);
PawnInfo describePawn(const Pack &pack, const Pawn &pawn);
/// The stats, with their changes since `before`.
QList<StatLine> statLines(const Stats &stats, const Stats &before);
StatLine kindLine(AttackKind kind);
Trait describeAbility(const Pack &pack, const Ability &ability);
/// The pawn's stats at the next rank, against its present ones.
Tip comparePromotion(const Pack &pack, const Pawn &pawn);

// In itemdescriptions.cpp.

ItemInfo describeItem(const Pack &pack, const Item &item);
ItemInfo describeSlot(Slot slot);
/// The item's own bonuses, and its set's; with a wearer, how much of the set that has.
Tip describeBonuses(const Pack &pack, const Item &item, const Loadout *wearer = nullptr);
/// The pawn's stats if it wore the item, against those in what it wears now.
Tip compareItem(const Pack &pack, const Item &item, const Pawn &pawn);
Offer describePerk(const Pack &pack, const Perk &perk);

// In leveldescriptions.cpp.

/// As a level of the campaign, or as that one of the endless levels.
LevelInfo describeLevel(const Pack &pack, const Profile &profile, const Stage &stage, int endlessLevel = 0);
QList<UnitInfo> describeEnemies(const Pack &pack, const Level &level);

} // namespace sefer
