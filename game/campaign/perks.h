#pragma once

#include "game/campaign/profile.h"
#include "game/campaign/refusal.h"

namespace sefer {

/// The first cleared level whose perks the player has yet to choose from, or null.
const Level *levelOfferingPerks(const Pack &pack, const Profile &profile);
/// One of that level's.
Verdict<> choosePerk(const Pack &pack, Profile &profile, const QString &perkId);

} // namespace sefer
