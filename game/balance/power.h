#pragma once

#include "game/battle/stats.h"

namespace sefer {

/// A rough measure of an army: its health times its damage a second, which for two crowds that all fight at once
/// decides who wins. It is for comparing purchases and neighbouring levels; battles give the real answer.
struct Power {
    Power &operator+=(const Stats &stats)
    {
        health += stats.health;
        damageRate += stats.damage / stats.cooldown;
        return *this;
    }

    Power &operator-=(const Stats &stats)
    {
        health -= stats.health;
        damageRate -= stats.damage / stats.cooldown;
        return *this;
    }

    double value() const { return health * damageRate; }

    double health = 0;
    double damageRate = 0;
};

inline double powerOf(const Stats &stats)
{
    return (Power() += stats).value();
}

} // namespace sefer
