#include "game/battle/tally.h"

#include <algorithm>

namespace sefer {

std::array<double, 2> healthBySide(const Battle &battle, bool full)
{
    std::array<double, 2> sums{};
    for (const Fighter &fighter : battle.fighters()) {
        if (fighter.isCalledUp)
            sums.at(size_t(fighter.side)) += full ? fighter.stats->health : fighter.health;
    }
    return sums;
}

Tally::Tally(const Battle &battle)
    : fighters(battle.fighters().size())
    , health{healthBySide(battle)}
    , m_toLose(battle.fighters().size())
{
}

void Tally::tick(Battle &battle)
{
    std::ranges::transform(battle.fighters(), m_toLose.begin(), [&](const Fighter &fighter) {
        return fighter.health + fighter.amountOf(EffectKind::Shield, battle.ticks());
    });
    battle.tick();
    for (const BattleEvent &event : battle.events()) {
        if (event.type == BattleEvent::Type::Hit) {
            const float damage = std::min(event.amount, m_toLose[event.subject]);
            m_toLose[event.subject] -= damage;
            fighters[event.subject].taken += damage;
            fighters[event.other].dealt += damage;
        } else if (event.type == BattleEvent::Type::Healed) {
            m_toLose[event.subject] += event.amount;
            fighters[event.other].healed += event.amount;
        } else if (event.type == BattleEvent::Type::Died) {
            deaths.push_back({battle.ticks(), battle.fighters()[event.subject].side});
        }
    }
    health.push_back(healthBySide(battle));
}

} // namespace sefer
