#include "game/battle/stats.h"

#include <QVarLengthArray>

#include <algorithm>
#include <cmath>

namespace sefer {
namespace {

constexpr double leastFactor = 0.1;

float limited(double value, Range range)
{
    return float(std::clamp(value, range.min, range.max));
}

double factorOf(double shares)
{
    return std::max(1 + shares, leastFactor);
}

// All that a unit has beyond its own numbers.
struct Extras {
    Extras(const Pack &source, const Loadout &loadout, const Unit &unit)
        : pack(source)
    {
        for (const QStringList *ids : {&unit.abilities, &loadout.learned}) {
            for (const QString &id : *ids)
                addAbility(id);
        }
        QVarLengthArray<const GearSet *, allSlots.size()> pieces;
        for (const Item &worn : loadout.gear) {
            const Equipment *item = worn.isNone() ? nullptr : pack.equipment.find(worn.id);
            if (!item)
                continue;
            add(bonusesAt(pack, *item, worn.tier));
            if (const GearSet *set = pack.sets.find(item->set)) {
                pieces.append(set);
                if (std::ranges::count(pieces, set) == set->pieces)
                    add(*set);
            }
        }
        for (const QString &id : loadout.perks) {
            if (const Perk *perk = pack.perks.find(id))
                add(*perk);
        }
    }

    void addAbility(const QString &id)
    {
        const Ability *ability = id.isEmpty() ? nullptr : pack.abilities.find(id);
        if (ability && ability->trigger != Trigger::Order && !std::ranges::contains(abilities, ability))
            abilities.push_back(ability);
    }

    void add(const Bonuses &more)
    {
        for (double Bonuses::*bonus :
             {&Bonuses::bonusHealth, &Bonuses::bonusDamage, &Bonuses::bonusAttackSpeed, &Bonuses::bonusPiercing,
              &Bonuses::bonusMass, &Bonuses::healthShare, &Bonuses::damageShare, &Bonuses::speedShare})
            sum.*bonus += more.*bonus;
        exposure *= 1 - more.bonusArmour;
        addAbility(more.ability);
    }

    const Pack &pack;
    Bonuses sum;
    double exposure = 1; ///< Each layer of armour stops its share of what the others let through.
    std::vector<const Ability *> abilities;
};

} // namespace

Stats statsOf(const Pack &pack, const Loadout &loadout, double strength)
{
    static const Progression flat;
    static const Equipment bareHands;
    const Unit &unit = pack.units.at(loadout.unit);
    const Progression *found = pack.progressions.find(unit.progression);
    const Progression &curves = found ? *found : flat;
    const Equipment *held = pack.equipment.find(loadout.wornIn(Slot::Weapon).id);
    const Equipment &weapon = held ? *held : bareHands;
    const int maxRank = pack.rules.campaign.maxRank;
    const double along = maxRank > 1 ? double(loadout.rank - 1) / (maxRank - 1) : 0;

    Extras extras(pack, loadout, unit);
    const Bonuses &sum = extras.sum;
    const double health = (evaluate(curves.health, along, unit.health) + sum.bonusHealth) * factorOf(sum.healthShare);
    const double damage = (evaluate(curves.damage, along, unit.damage) + sum.bonusDamage) * factorOf(sum.damageShare);
    const double speed = evaluate(curves.speed, along, unit.moveSpeed) * factorOf(sum.speedShare);
    const double cooldown = evaluate(curves.cooldown, along, unit.attackCooldown) / factorOf(sum.bonusAttackSpeed);

    return {.kind = weapon.attackKind.value_or(unit.kind),
            .health = limited(health * strength, limits::health),
            .damage = limited(damage * strength, limits::damage),
            .speed = limited(std::min(speed, topSpeedFor(unit.radius)), limits::moveSpeed),
            .range = limited(weapon.attackRange.value_or(evaluate(curves.range, along, unit.attackRange)),
                             limits::attackRange),
            .cooldown = limited(cooldown, limits::attackCooldown),
            .shotSpeed = float(weapon.projectileSpeed.value_or(unit.projectileSpeed)),
            .radius = float(unit.radius),
            .mass = limited(unit.mass + sum.bonusMass, limits::mass),
            .bounty = int(std::lround(limited(evaluate(curves.gold, along), limits::gold))),
            .movement = curves.movement.empty() ? pack.rules.battle.movement : curves.movement,
            .armour = limited(1 - (1 - unit.armour) * extras.exposure, limits::armour),
            .piercing = limited(unit.piercing + sum.bonusPiercing, {0, 1}),
            .abilities = std::move(extras.abilities)};
}

} // namespace sefer
