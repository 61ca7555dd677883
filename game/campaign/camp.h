#pragma once

#include "game/campaign/profile.h"
#include "game/campaign/refusal.h"

// The camp's transactions with pawns. Each checks first, so a refused one changes nothing.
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
/// A recruit arrives one rank below the company's mean, and costs a part of those promotions on top.
Loadout recruitOf(const Pack &pack, const Profile &profile, const QString &unitId);
int priceOf(const Pack &pack, const Profile &profile, const Loadout &recruit);
/// Gives the new pawn's id.
Verdict<int> hirePawn(const Pack &pack, Profile &profile, const QString &unitId);
Verdict<> dismissPawn(const Pack &pack, Profile &profile, int pawnId);
Verdict<> renamePawn(Profile &profile, int pawnId, const QString &name);

/// False at the highest rank, and for a type whose stats do not follow its rank.
bool canRise(const Pack &pack, const Pawn &pawn);
int promotionPrice(const Pack &pack, const Pawn &pawn);
Verdict<> promotePawn(const Pack &pack, Profile &profile, int pawnId);

/// The two abilities from which the pawn may now learn one, or none.
QStringList abilitiesOnOffer(const Pack &pack, const Loadout &pawn);
Verdict<> learnAbility(const Pack &pack, Profile &profile, int pawnId, const QString &abilityId);

} // namespace sefer
