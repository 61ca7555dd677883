#pragma once

#include "game/campaign/profile.h"
#include "game/campaign/refusal.h"

// Loot boxes. One that is opened shows a few items, which wait in the profile until one is kept.
namespace sefer {

constexpr int itemsInBox = 3;

using LootPool = std::vector<const Equipment *>;

/// What a box can hold at this point of the campaign.
LootPool lootPool(const Pack &pack, const Profile &profile);
int lootBoxPrice(const Pack &pack, const Profile &profile);

/// By rarity, the chance that an item in a box has it.
std::array<double, allRarities.size()> lootOdds(const LootPool &pool);
Rarity bestRarityIn(const LootPool &pool);
/// The box that is sure to hold an item of the best rarity, if none before it does; 1 is the next.
int boxesToLuck(const Pack &pack, const Profile &profile);

Verdict<> openLootBox(const Pack &pack, Profile &profile);
/// Into the stash; the others are gone.
Verdict<> keepLoot(Profile &profile, const QString &itemId);

} // namespace sefer
