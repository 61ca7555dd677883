#pragma once

#include "game/campaign/profile.h"

// A designer's shortcuts, for profiles that are never saved.
namespace sefer {

/// One battle to try. An empty army means the level's own.
struct Trial {
    QString levelId;
    std::vector<Deployment> army;
    std::uint64_t seed = 0;
};

/// About to fight that battle, with every level open.
Profile trialProfile(const Pack &pack, const Trial &trial);

/// Makes these the profile's only pawns. What the pack lacks is left out.
void fieldArmy(const Pack &pack, Profile &profile, std::vector<Deployment> army);

/// Fills the company with all the campaign's pawn types in turn.
void fillCompany(const Pack &pack, Profile &profile);
void giveRandomGear(const Pack &pack, Profile &profile);
void removeAllGear(Profile &profile);

} // namespace sefer
