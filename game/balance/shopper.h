#pragma once

#include "game/campaign/profile.h"

// An automatic player's time in the camp. It uses only a player's actions, at a player's prices.
namespace sefer {

/// Wears the best of the stash and sells the rest; then buys whatever adds most power for its price, for as long as
/// it can afford that. Gives whether it bought anything.
bool shop(const Pack &pack, Profile &profile);

/// Fields the strongest, melee in front and ranged behind, facing the enemy's middle. Each later attempt is elsewhere.
void deploy(const Pack &pack, Profile &profile, int attempt);

} // namespace sefer
