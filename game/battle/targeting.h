#pragma once

#include "game/battle/physics.h"
#include "game/battle/setup.h"

#include <span>

namespace sefer {

/// How far from centre to centre a unit can hit: its range, or whatever it touches.
inline float reachBetween(float range, const Physics::Body &attacker, const Physics::Body &victim)
{
    constexpr float touchingGap = 0.05F;
    return std::max(range, attacker.radius + victim.radius + touchingGap);
}

/// The three-tier lane search, with its hysteresis.
class Targeting {
public:
    explicit Targeting(const BattleRules &rules);

    /// Which of `enemies` the seeker should fight, given its living target `current` or nobody.
    int choose(const Physics &physics, int seeker, float range, int current, std::span<const int> enemies) const;

private:
    float m_lanesPerUnit;
    float m_nearbyFactor;
    float m_switchFactor;
};

} // namespace sefer
