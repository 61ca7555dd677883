#pragma once

#include "game/campaign/profile.h"
#include "game/campaign/refusal.h"

// The camp's transactions. Each checks first, so a refused one changes nothing.
namespace sefer {

/// For a valid pack with at least one level.
Profile newProfile(const Pack &pack, const QString &name, std::uint64_t seed);

/// Adds a pawn for nothing, and gives its id.
int enlist(const Pack &pack, Profile &profile, const QString &unitId);
/// Of the type that the first level allows.
void enlistVolunteer(const Pack &pack, Profile &profile);

/// The name without stray spaces, if it is of a sound length.
Verdict<QString> checkedName(const QString &name);

std::vector<const Unit *> pawnsForHire(const Pack &pack, const Profile &profile);
/// Gives the new pawn's id.
Verdict<int> hirePawn(const Pack &pack, Profile &profile, const QString &unitId);
Verdict<> dismissPawn(const Pack &pack, Profile &profile, int pawnId);
Verdict<> renamePawn(Profile &profile, int pawnId, const QString &name);

/// False at the highest rank, and for a type whose stats do not follow its rank.
bool canRise(const Pack &pack, const Pawn &pawn);
int promotionPrice(const Pack &pack, const Pawn &pawn);
Verdict<> promotePawn(const Pack &pack, Profile &profile, int pawnId);

/// What a loot box can hold at this point of the campaign.
std::vector<const Equipment *> lootPool(const Pack &pack, const Profile &profile);
/// Gives the id of the item that went into the stash.
Verdict<QString> openLootBox(const Pack &pack, Profile &profile);
Verdict<> sellItem(const Pack &pack, Profile &profile, const QString &itemId);
Verdict<> sellWorn(const Pack &pack, Profile &profile, int pawnId, Slot slot);

/// From the stash; what was worn goes back to it. If `slot` is given, it must be the item's.
Verdict<> equip(const Pack &pack, Profile &profile, int pawnId, const QString &itemId, std::optional<Slot> slot = {});
Verdict<> unequip(Profile &profile, int pawnId, Slot slot);
/// From one pawn to another; what the receiver wore goes to the stash.
Verdict<> handOver(const Pack &pack, Profile &profile, int giverId, Slot from, int receiverId,
                   std::optional<Slot> slot = {});

} // namespace sefer
