#include "game/campaign/perks.h"

#include <algorithm>

namespace sefer {

const Level *levelOfferingPerks(const Pack &pack, const Profile &profile)
{
    for (const QString &id : profile.cleared) {
        const Level *level = pack.levels.find(id);
        if (level && !level->perks.isEmpty() && std::ranges::none_of(profile.perks, [&](const ChosenPerk &chosen) {
                return chosen.level == id && pack.perks.find(chosen.perk);
            }))
            return level;
    }
    return nullptr;
}

Verdict<> choosePerk(const Pack &pack, Profile &profile, const QString &perkId)
{
    const Level *level = levelOfferingPerks(pack, profile);
    if (!level || !level->perks.contains(perkId))
        return refuse(Refusal::Reason::NotOnOffer);
    // An earlier choice is there only if the pack has lost that perk.
    std::erase_if(profile.perks, [&](const ChosenPerk &chosen) { return chosen.level == level->id; });
    profile.perks.push_back({level->id, perkId});
    profile.sharePerks();
    return {};
}

} // namespace sefer
