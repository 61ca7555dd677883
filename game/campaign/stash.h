#pragma once

#include "game/campaign/profile.h"
#include "game/campaign/refusal.h"

// What can be done with items, one by one and all at once. A refused action changes nothing.
namespace sefer {

/// Puts what is worn into the stash, if anything is.
void stow(Profile &profile, Item &worn);

/// From the stash; what was worn goes back to it. If `slot` is given, it must be the item's.
Verdict<> equip(const Pack &pack, Profile &profile, int pawnId, const Item &item, std::optional<Slot> slot = {});
Verdict<> unequip(Profile &profile, int pawnId, Slot slot);
/// From one pawn to another; what the receiver wore goes to the stash.
Verdict<> handOver(const Pack &pack, Profile &profile, int giverId, Slot from, int receiverId,
                   std::optional<Slot> slot = {});

int sellPriceOf(const Pack &pack, const QList<Item> &items);
Verdict<> sellItems(const Pack &pack, Profile &profile, const QList<Item> &items);
Verdict<> sellWorn(const Pack &pack, Profile &profile, int pawnId, Slot slot);

/// Whether the stash holds the twin of this item of the stash, or a pawn wears it.
bool canMerge(const Pack &pack, const Profile &profile, const Item &item);
/// With its twin, which rises a tier; a worn one if there is any.
Verdict<> mergeItem(const Pack &pack, Profile &profile, const Item &item);
/// For as long as there are twins.
Verdict<> mergeAll(const Pack &pack, Profile &profile);

} // namespace sefer
