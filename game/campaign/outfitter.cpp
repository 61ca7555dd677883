#include "game/campaign/outfitter.h"

#include "game/campaign/stash.h"

#include <algorithm>

namespace sefer {
namespace {

QList<Item> oneOfEach(QList<Item> items)
{
    std::ranges::sort(items, {}, [](const Item &item) { return std::tie(item.id, item.tier); });
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
}

} // namespace

Outfitter::Outfitter(const Pack &pack, const Profile &profile)
    : m_pack(pack)
    , m_profile(profile)
{
    for (const Pawn &pawn : profile.pawns)
        m_total += m_powers.emplace_back(Power::of(statsOf(pack, pawn)));
}

double Outfitter::gainFrom(Power change) const
{
    return ((m_total + change).value() - power()) / std::max(power(), 1e-9);
}

double Outfitter::gainFromAdding(const Loadout &recruit) const
{
    return gainFrom(Power::of(statsOf(m_pack, recruit)));
}

double Outfitter::gainFromChanging(const Pawn &pawn, const Loadout &changed) const
{
    return gainFrom(Power::of(statsOf(m_pack, changed)) - m_powers.at(&pawn - m_profile.pawns.data()));
}

Outfitter::Fit Outfitter::bestFitFor(const Item &item) const
{
    constexpr double leastGain = 1e-6;
    const Equipment &record = m_pack.equipment.at(item.id);
    Fit best;
    for (const Pawn &pawn : m_profile.pawns) {
        if (pawn.wornIn(record.slot) == item)
            continue;
        Loadout trial = pawn;
        trial.wornIn(record.slot) = item;
        if (record.slot == Slot::Weapon && attackKindOf(m_pack, trial) != attackKindOf(m_pack, pawn))
            continue;
        if (const double gain = gainFromChanging(pawn, trial); gain > std::max(best.gain, leastGain))
            best = {gain, pawn.id};
    }
    return best;
}

// Each change raises the company's power, so this ends.
Verdict<> autoEquip(const Pack &pack, Profile &profile)
{
    for (bool changed = false;; changed = true) {
        const Outfitter outfitter(pack, profile);
        std::pair<Outfitter::Fit, Item> best;
        for (const Item &item : oneOfEach(profile.stash)) {
            if (const Outfitter::Fit fit = outfitter.bestFitFor(item); fit.gain > best.first.gain)
                best = {fit, item};
        }
        if (!equip(pack, profile, best.first.pawnId, best.second))
            return changed ? Verdict<>() : refuse(Refusal::Reason::NothingBetter);
    }
}

QList<Item> spareItems(const Pack &pack, const Profile &profile)
{
    const Outfitter outfitter(pack, profile);
    QList<Item> spare;
    for (const Item &item : oneOfEach(profile.stash)) {
        const Slot slot = pack.equipment.at(item.id).slot;
        const bool feedsWorn = std::ranges::any_of(profile.pawns, [&](const Pawn &pawn) {
            const Item &worn = pawn.wornIn(slot);
            return worn.id == item.id && worn.tier >= item.tier && worn.tier < pack.rules.campaign.maxTier;
        });
        if (!feedsWorn && !canMerge(pack, profile, item) && outfitter.bestFitFor(item).pawnId == 0)
            spare.insert(spare.size(), profile.stash.count(item), item);
    }
    return spare;
}

} // namespace sefer
