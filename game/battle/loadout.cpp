#include "game/battle/loadout.h"

#include <algorithm>

namespace sefer {

AttackKind attackKindOf(const Pack &pack, const Loadout &loadout)
{
    const Equipment *weapon = pack.equipment.find(loadout.wornIn(Slot::Weapon).id);
    return weapon && weapon->attackKind ? *weapon->attackKind : pack.units.at(loadout.unit).kind;
}

int piecesWorn(const Pack &pack, const Loadout &loadout, const QString &setId)
{
    return int(std::ranges::count_if(loadout.gear, [&](const Item &worn) {
        const Equipment *item = pack.equipment.find(worn.id);
        return item && item->set == setId;
    }));
}

Bonuses bonusesAt(const Pack &pack, const Equipment &item, int tier)
{
    const CampaignRules &rules = pack.rules.campaign;
    const double factor = 1 + rules.tierBonus * (std::min(tier, rules.maxTier) - 1);
    Bonuses bonuses = static_cast<const Bonuses &>(item);
    for (double *bonus : {&bonuses.bonusHealth, &bonuses.bonusDamage, &bonuses.bonusAttackSpeed, &bonuses.bonusArmour,
                          &bonuses.healthShare, &bonuses.damageShare, &bonuses.speedShare})
        *bonus = std::max(*bonus, *bonus * factor);
    bonuses.bonusArmour = std::min(bonuses.bonusArmour, limits::armour.max);
    return bonuses;
}

} // namespace sefer
