#include "game/battle/power.h"

#include <algorithm>

namespace sefer {
namespace {

constexpr double fightSeconds = 16;

double usesPerSecond(const Ability &ability, const Stats &owner)
{
    double period = ability.cooldown;
    if (ability.trigger == Trigger::Blow)
        period = std::max<double>(period, ability.every * double(owner.cooldown));
    else if (ability.trigger == Trigger::Struck)
        period = std::max(period, ability.every * (owner.kind == AttackKind::Melee ? 1.0 : 3.0));
    else if (ability.trigger == Trigger::Kill)
        period = std::max(period, fightSeconds / 1.5);
    else if (ability.trigger == Trigger::Aura)
        period = 0.5;
    const int most = mostUsesOf(ability);
    return 1 / std::max({period, most > 0 ? fightSeconds / most : 0, 0.1});
}

double unitsReached(const Ability &ability)
{
    if (ability.shape == Shape::Circle || ability.shape == Shape::Blast)
        return std::min(1 + 0.45 * ability.reach, 6.0);
    return ability.shape == Shape::Line ? std::min(1 + 0.1 * ability.reach, 3.0) : 1;
}

// As if whoever it helps or hinders were the owner's equal.
Power worthOf(const Effect &effect, double uses, const Stats &owner, Power plain)
{
    const double uptime = std::min(uses * effect.duration, 1.0);
    switch (effect.kind) {
    case EffectKind::Damage:
    case EffectKind::Charge:
        return {.damageRate = uses * effect.amount * owner.damage};
    case EffectKind::Burn:
        return {.damageRate = uptime * effect.amount * owner.damage};
    case EffectKind::Haste:
    case EffectKind::Might:
        return {.damageRate = uptime * effect.amount * plain.damageRate};
    case EffectKind::Heal:
    case EffectKind::Shield:
        return {.health = 0.7 * uses * fightSeconds * effect.amount * plain.health};
    case EffectKind::Slow:
        return {.health = 0.6 * uptime * effect.amount * plain.health};
    case EffectKind::Stun:
        return {.health = 0.6 * uptime * plain.health};
    case EffectKind::Knockback:
        return {.health = 0.6 * std::min(uses * effect.amount / 3, 1.0) * plain.health};
    default: // summoning
        break;
    }
    const double helpers = 0.25 * uses * fightSeconds * effect.amount;
    return {helpers * plain.health, helpers * plain.damageRate};
}

} // namespace

Power Power::of(const Stats &stats)
{
    const Power plain{stats.health / (1.0 - stats.armour), (1 + 0.2 * stats.piercing) * stats.damage / stats.cooldown};
    Power power = plain;
    for (const Ability *ability : stats.abilities) {
        const double reached = unitsReached(*ability);
        for (const Effect &effect : ability->effects) {
            const Power worth = worthOf(effect, usesPerSecond(*ability, stats), stats, plain);
            power += {reached * worth.health, reached * worth.damageRate};
        }
    }
    return power;
}

} // namespace sefer
