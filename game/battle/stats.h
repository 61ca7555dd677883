#pragma once

#include "game/content/pack.h"

namespace sefer {

constexpr int ticksPerSecond = 30;
constexpr float tickSeconds = 1.F / ticksPerSecond;

/// Item ids by slot; empty where nothing is worn.
using Gear = std::array<QString, allSlots.size()>;

/// A unit as it takes the field: everything that its stats and its look follow from.
struct Loadout {
    QString unit;
    int rank = 1;
    Gear gear;

    const QString &wornIn(Slot slot) const { return gear.at(size_t(slot)); }
    QString &wornIn(Slot slot) { return gear.at(size_t(slot)); }
    bool operator==(const Loadout &) const = default;
};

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
};

/// The unit's numbers, or its progression's at its rank; then its gear; then `strength` on health and damage.
Stats statsOf(const Pack &pack, const Loadout &loadout, double strength = 1);

} // namespace sefer
