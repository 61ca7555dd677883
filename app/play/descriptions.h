#pragma once

#include "app/play/infos.h"
#include "game/campaign/profile.h"

#include <QCoreApplication>

// Puts the model into words and pictures for the player.
namespace sefer {

struct Description {
    Q_DECLARE_TR_FUNCTIONS(Description)
};

/// With the stats that it really fights with. `name` is a pawn's own.
Tip describeUnit(const Pack &pack, const Loadout &loadout, const Stats &stats, const QString &name = {});
UnitInfo describeType(const Pack &pack, const Loadout &loadout, const Stats &stats, int count);

ItemInfo describeItem(const Pack &pack, const Equipment &item, int count = 1);
/// The item's own bonuses.
Tip describeBonuses(const Pack &pack, const Equipment &item);
/// The pawn's stats if it wore the item, against those in what it wears now.
Tip compareItem(const Pack &pack, const Equipment &item, const Pawn &pawn);
/// The pawn's stats at the next rank, against its present ones.
Tip comparePromotion(const Pack &pack, const Pawn &pawn);

PawnInfo describePawn(const Pack &pack, const Pawn &pawn);
LevelInfo describeLevel(const Pack &pack, const Profile &profile, const Stage &stage);

} // namespace sefer
