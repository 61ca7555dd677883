#include "game/battle/stats.h"

#include <algorithm>
#include <cmath>

namespace sefer {
namespace {

// Box2D only sees a contact at the start of a tick, so a longer stride could carry one body through another.
constexpr double maxRadiiPerTick = 0.4;
constexpr double minAttackSpeed = 0.1;

float limited(double value, Range range)
{
    return float(std::clamp(value, range.min, range.max));
}

} // namespace

Stats statsOf(const Pack &pack, const Loadout &loadout, double strength)
{
    static const Progression flat;
    const Unit &unit = pack.units.at(loadout.unit);
    const Progression *found = pack.progressions.find(unit.progression);
    const Progression &curves = found ? *found : flat;
    const int maxRank = pack.rules.campaign.maxRank;
    const double along = maxRank > 1 ? double(loadout.rank - 1) / (maxRank - 1) : 0;

    AttackKind kind = unit.kind;
    double health = evaluate(curves.health, along, unit.health);
    double damage = evaluate(curves.damage, along, unit.damage);
    double range = evaluate(curves.range, along, unit.attackRange);
    double shotSpeed = unit.projectileSpeed;
    double attackSpeed = 1;
    for (const QString &id : loadout.gear) {
        if (const Equipment *item = pack.equipment.find(id)) {
            health += item->bonusHealth;
            damage += item->bonusDamage;
            attackSpeed += item->bonusAttackSpeed;
            kind = item->attackKind.value_or(kind);
            range = item->attackRange.value_or(range);
            shotSpeed = item->projectileSpeed.value_or(shotSpeed);
        }
    }
    const double cooldown =
        evaluate(curves.cooldown, along, unit.attackCooldown) / std::max(attackSpeed, minAttackSpeed);
    const double topSpeed = unit.radius * maxRadiiPerTick * ticksPerSecond;

    return {.kind = kind,
            .health = limited(health * strength, limits::health),
            .damage = limited(damage * strength, limits::damage),
            .speed = limited(std::min(evaluate(curves.speed, along, unit.moveSpeed), topSpeed), limits::moveSpeed),
            .range = limited(range, limits::attackRange),
            .cooldown = limited(cooldown, limits::attackCooldown),
            .shotSpeed = float(shotSpeed),
            .radius = float(unit.radius),
            .mass = float(unit.mass),
            .bounty = int(std::lround(limited(evaluate(curves.gold, along), limits::gold))),
            .movement = curves.movement.empty() ? pack.rules.battle.movement : curves.movement};
}

} // namespace sefer
