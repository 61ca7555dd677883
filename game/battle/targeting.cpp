#include "game/battle/targeting.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>

namespace sefer {

Targeting::Targeting(const BattleRules &rules)
    : m_lanesPerUnit(float(1 / rules.cellSize))
    , m_nearbyFactor(float(rules.nearbyFactor))
    , m_switchFactor(float(rules.switchFactor))
{
}

int Targeting::choose(const Physics &physics, int seeker, float range, int current, std::span<const int> enemies) const
{
    if (enemies.empty())
        return nobody;
    const Physics::Body &self = physics.body(seeker);
    const int lane = int(self.position.y * m_lanesPerUnit);

    // Tier, squared distance and id in one number, so that the best is a minimum and needs no branch.
    // The bits of floats that are not negative sort as the floats do.
    constexpr int idBits = 30;
    std::uint64_t best = std::numeric_limits<std::uint64_t>::max();
    for (const int id : enemies) {
        const Physics::Body &enemy = physics.body(id);
        const float distance = (enemy.position - self.position).squared();
        const bool nearby = distance <= square(m_nearbyFactor * reachBetween(range, self, enemy));
        const int lanesAway = std::abs(int(enemy.position.y * m_lanesPerUnit) - lane);
        const auto tier = std::uint64_t(!nearby) * std::uint64_t(1 + std::min(lanesAway, 2));
        best = std::min(best, (((tier << 32) | std::bit_cast<std::uint32_t>(distance)) << idBits) | std::uint64_t(id));
    }

    const int candidate = int(best & ((1U << idBits) - 1));
    const auto distanceTo = [&](int id) { return (physics.body(id).position - self.position).squared(); };
    return current == nobody || distanceTo(candidate) < m_switchFactor * distanceTo(current) ? candidate : current;
}

} // namespace sefer
