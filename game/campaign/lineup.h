#pragma once

#include "game/campaign/profile.h"
#include "game/campaign/refusal.h"

// Who fights at the current level, and from where. The choice is an order of preference, so it suits any limits.
namespace sefer {

struct FieldedPawn {
    int id = 0;
    Cell cell;

    bool operator==(const FieldedPawn &) const = default;
};

/// The first choices that the level's limits admit, in the company's order.
std::vector<FieldedPawn> fieldedPawns(const Pack &pack, const Profile &profile);

/// The current level against the fielded pawns, who are its first combatants.
BattleSetup campaignSetup(const Pack &pack, const Profile &profile);

/// Moves a pawn, swapping with whoever is there. One who sat out takes that pawn's place; and if the limit for its
/// kind is met, the last choice of that kind sits out instead.
Verdict<> placePawn(const Pack &pack, Profile &profile, int pawnId, Cell cell);

Verdict<> benchPawn(const Pack &pack, Profile &profile, int pawnId);

} // namespace sefer
