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
{
}

void Tally::tick(Battle &battle)
{
    std::vector<float> toLose(fighters.size());
    std::ranges::transform(battle.fighters(), toLose.begin(), [&](const Fighter &fighter) {
        return fighter.health + fighter.amountOf(EffectKind::Shield, battle.ticks());
    });
    battle.tick();
    for (const BattleEvent &event : battle.events()) {
        if (event.type == BattleEvent::Type::Hit) {
            const float damage = std::min(event.amount, toLose[event.subject]);
            toLose[event.subject] -= damage;
            fighters[event.subject].taken += damage;
            fighters[event.other].dealt += damage;
        } else if (event.type == BattleEvent::Type::Healed) {
            toLose[event.subject] += event.amount;
            fighters[event.other].healed += event.amount;
        } else if (event.type == BattleEvent::Type::Died) {
            deaths.push_back({battle.ticks(), battle.fighters()[event.subject].side});
        }
    }
    health.push_back(healthBySide(battle));
}

} // namespace sefer
