#pragma once

#include "game/battle/loadout.h"

namespace sefer {

constexpr int ticksPerSecond = 30;
constexpr float tickSeconds = 1.F / ticksPerSecond;

/// Box2D only sees a contact at the start of a tick, so a longer stride could carry one body through another.
constexpr double topSpeedFor(double radius)
{
    constexpr double maxRadiiPerTick = 0.4;
    return radius * maxRadiiPerTick * ticksPerSecond;
}

/// What a unit really fights with.
struct Stats {
    AttackKind kind = AttackKind::Melee;
    float health = 0;
    float damage = 0;
    float speed = 0;
    float range = 0;
    float cooldown = 0;
    float shotSpeed = 0;
    float radius = 0;
    float mass = 0;
    int bounty = 0;
    Curve movement;
    float armour = 0; ///< The share of damage that it stops.
    float piercing = 0; ///< The share of a victim's armour that it ignores.
    std::vector<const Ability *> abilities; ///< The pack's own records, each once; not its orders.
};

/// The unit's numbers, or its progression's at its rank; then its gear, sets and perks; then `strength` on health and
/// damage.
Stats statsOf(const Pack &pack, const Loadout &loadout, double strength = 1);

} // namespace sefer
