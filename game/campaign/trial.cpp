#include "game/campaign/trial.h"

#include "game/campaign/camp.h"
#include "game/campaign/progress.h"

namespace sefer {

Profile trialProfile(const Pack &pack, const Trial &trial)
{
    Profile profile = newProfile(pack, {}, trial.seed);
    profile.level = trial.levelId;
    profile.fortune = {trial.seed};
    profile.opened.clear();
    for (const Stage &stage : stagesOf(pack))
        profile.opened.append(stage.level->id);
    noteOpenLevels(pack, profile);
    fieldArmy(pack, profile, trial.army);
    return profile;
}

void fieldArmy(const Pack &pack, Profile &profile, std::vector<Deployment> army)
{
    std::erase_if(army, [&](const Deployment &pawn) { return !pack.units.find(pawn.loadout.unit); });
    if (army.empty())
        army = basicArmy(pack.levels.at(profile.level));
    profile.pawns.clear();
    profile.lineUp.clear();
    profile.pawnsHired = 0;
    for (const auto &[loadout, cell] : army) {
        Pawn &pawn = *profile.pawn(enlist(pack, profile, loadout.unit));
        pawn.cell = cell;
        pawn.rank = std::min(loadout.rank, pack.rules.campaign.maxRank);
        pawn.learned = loadout.learned;
        for (const Item &worn : loadout.gear) {
            if (const Equipment *item = pack.equipment.find(worn.id))
                pawn.wornIn(item->slot) = worn;
        }
    }
    profile.perks.clear();
    for (const QString &id : std::as_const(army.front().loadout.perks))
        profile.perks.push_back({.perk = id});
    profile.sharePerks();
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
            return ids.isEmpty() ? Item() : Item{ids[qsizetype(profile.loot.below(ids.size()))]};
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
