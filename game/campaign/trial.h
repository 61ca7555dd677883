#pragma once

#include "game/campaign/profile.h"

// A designer's shortcuts, for profiles that are never saved.
namespace sefer {

/// At that level, with every level open. An empty army means the level's own; what the pack lacks is left out.
Profile trialProfile(const Pack &pack, const QString &levelId, std::vector<Loadout> army, std::uint64_t seed);

/// Fills the company with all the campaign's pawn types in turn.
void fillCompany(const Pack &pack, Profile &profile);
void giveRandomGear(const Pack &pack, Profile &profile);
void removeAllGear(Profile &profile);

} // namespace sefer
