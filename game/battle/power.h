#pragma once

#include "game/battle/stats.h"

namespace sefer {

/// A rough measure of an army: the damage that it can take times the damage that it deals a second, which for two
/// crowds that all fight at once decides who wins. Armour and abilities count by rules of thumb, and range and speed
/// not at all. It is for comparing gear, purchases and neighbouring levels; battles give the real answer.
struct Power {
    static Power of(const Stats &stats);

    Power operator+(Power other) const { return {health + other.health, damageRate + other.damageRate}; }
    Power operator-(Power other) const { return {health - other.health, damageRate - other.damageRate}; }
    Power &operator+=(Power other) { return *this = *this + other; }
    double value() const { return health * damageRate; }

    double health = 0;
    double damageRate = 0;
};

} // namespace sefer
