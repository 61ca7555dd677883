#include "game/campaign/trial.h"

#include "game/campaign/camp.h"
#include "game/campaign/progress.h"

namespace sefer {

Profile trialProfile(const Pack &pack, const QString &levelId, std::vector<Loadout> army, std::uint64_t seed)
{
    Profile profile = newProfile(pack, {}, seed);
    profile.level = levelId;
    profile.opened.clear();
    for (const Stage &stage : stagesOf(pack))
        profile.opened.append(stage.level->id);

    std::erase_if(army, [&](const Loadout &pawn) { return !pack.units.find(pawn.unit); });
    if (army.empty())
        std::ranges::transform(basicArmy(pack.levels.at(levelId)), std::back_inserter(army), &Deployment::loadout);
    profile.pawns.clear();
    profile.lineUp.clear();
    profile.pawnsHired = 0;
    for (const Loadout &loadout : army) {
        Pawn &pawn = *profile.pawn(enlist(pack, profile, loadout.unit));
        pawn.rank = std::min(loadout.rank, pack.rules.campaign.maxRank);
        for (const QString &id : loadout.gear) {
            if (const Equipment *item = pack.equipment.find(id))
                pawn.wornIn(item->slot) = id;
        }
    }
    return profile;
}

void fillCompany(const Pack &pack, Profile &profile)
{
    const std::vector<const Unit *> types = pawnTypesIn(pack, stagesOf(pack));
    while (std::ssize(profile.pawns) < pack.rules.campaign.maxPawns)
        enlist(pack, profile, types[profile.pawns.size() % types.size()]->id);
}

void giveRandomGear(const Pack &pack, Profile &profile)
{
    std::array<QStringList, allSlots.size()> bySlot;
    for (const Equipment &item : pack.equipment)
        bySlot.at(size_t(item.slot)).append(item.id);
    for (Pawn &pawn : profile.pawns) {
        std::ranges::transform(bySlot, pawn.gear.begin(), [&](const QStringList &ids) {
            return ids.isEmpty() ? QString() : ids[qsizetype(profile.loot.below(ids.size()))];
        });
    }
}

void removeAllGear(Profile &profile)
{
    profile.stash.clear();
    for (Pawn &pawn : profile.pawns)
        pawn.gear = {};
}

} // namespace sefer
