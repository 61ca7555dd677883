#pragma once

#include "game/campaign/profile.h"
#include "game/campaign/refusal.h"

// Who fights at the current level, and from where. The choice is an order of preference, so it suits any limits.
namespace sefer {

/// The first choices that the level's limits admit, in the company's order.
std::vector<FieldedPawn> fieldedPawns(const Pack &pack, const Profile &profile);

Army fieldedArmy(const Pack &pack, const Profile &profile);

/// The current level against the fielded pawns, who are its first combatants.
BattleSetup campaignSetup(const Pack &pack, const Profile &profile);

/// Moves a pawn, swapping with whoever is there. One who sat out takes that pawn's place; and if the limit for its
/// kind is met, the last choice of that kind sits out instead.
Verdict<> placePawn(const Pack &pack, Profile &profile, int pawnId, Cell cell);

Verdict<> benchPawn(const Pack &pack, Profile &profile, int pawnId);

/// Who is fielded now, and where, into one of the places from 0 to maxSavedLineUps - 1.
Verdict<> saveLineUp(const Pack &pack, Profile &profile, int place);
/// Those of its pawns that are still in the company take their cells, and the rest sit out.
Verdict<> restoreLineUp(Profile &profile, int place);

} // namespace sefer
