#include "game/campaign/loot.h"

#include "game/campaign/progress.h"

#include <algorithm>

namespace sefer {
namespace {

const Equipment *drawByWeight(const LootPool &pool, Random &random)
{
    std::vector<std::uint64_t> thresholds;
    thresholds.reserve(pool.size());
    for (std::uint64_t total = 0; const Equipment *item : pool)
        thresholds.push_back(total += item->lootWeight);
    return pool[std::ranges::upper_bound(thresholds, random.below(thresholds.back())) - thresholds.begin()];
}

// One that the box does not hold yet, if there is any.
QString drawOfRarity(LootPool pool, Rarity rarity, Profile &profile)
{
    std::erase_if(pool, [&](const Equipment *item) { return item->rarity != rarity; });
    LootPool fresh = pool;
    std::erase_if(fresh, [&](const Equipment *item) { return profile.offer.contains(item->id); });
    return drawByWeight(fresh.empty() ? pool : fresh, profile.loot)->id;
}

// The rarity is drawn first, so that the odds shown hold for every item of the box.
void fillBox(const Pack &pack, Profile &profile, const LootPool &pool)
{
    const Rarity best = bestRarityIn(pool);
    bool lucky = false;
    for (int place = 1; place <= itemsInBox; ++place) {
        const bool owed = !lucky && place == itemsInBox && boxesToLuck(pack, profile) == 1;
        const Rarity rarity = owed ? best : drawByWeight(pool, profile.loot)->rarity;
        profile.offer.append(drawOfRarity(pool, rarity, profile));
        lucky = lucky || rarity == best;
    }
    profile.unluckyBoxes = lucky ? 0 : profile.unluckyBoxes + 1;
}

} // namespace

LootPool lootPool(const Pack &pack, const Profile &profile)
{
    LootPool pool;
    for (const Equipment &item : pack.equipment) {
        if (item.lootWeight > 0 && (item.dropsFrom.isEmpty() || profile.opened.contains(item.dropsFrom)))
            pool.push_back(&item);
    }
    return pool;
}

int lootBoxPrice(const Pack &pack, const Profile &profile)
{
    const CampaignRules &rules = pack.rules.campaign;
    return asGold(rules.lootBoxPrice * (1 + rules.lootBoxGrowth * (profile.furthestChapter - 1)));
}

std::array<double, allRarities.size()> lootOdds(const LootPool &pool)
{
    std::array<double, allRarities.size()> odds{};
    double total = 0;
    for (const Equipment *item : pool)
        total += item->lootWeight;
    for (const Equipment *item : pool)
        odds.at(size_t(item->rarity)) += item->lootWeight / total;
    return odds;
}

Rarity bestRarityIn(const LootPool &pool)
{
    return pool.empty() ? Rarity::Common : std::ranges::max(pool, {}, &Equipment::rarity)->rarity;
}

int boxesToLuck(const Pack &pack, const Profile &profile)
{
    return std::max(pack.rules.campaign.luckyBox - profile.unluckyBoxes, 1);
}

Verdict<> openLootBox(const Pack &pack, Profile &profile)
{
    using enum Refusal::Reason;
    const LootPool pool = lootPool(pack, profile);
    if (!profile.offer.isEmpty())
        return refuse(LootWaiting);
    if (pool.empty())
        return refuse(NoLoot);
    if (profile.stash.size() >= maxStashSize)
        return refuse(StashFull, maxStashSize);
    return pay(profile, lootBoxPrice(pack, profile)).transform([&] { fillBox(pack, profile, pool); });
}

Verdict<> keepLoot(Profile &profile, const QString &itemId)
{
    if (!profile.offer.contains(itemId))
        return refuse(Refusal::Reason::NotOnOffer);
    profile.stash.append({itemId});
    profile.offer.clear();
    return {};
}

} // namespace sefer
