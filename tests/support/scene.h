#pragma once

#include "game/battle/battle.h"

namespace sefer::testing {

/// A battle without chance, whose units have round numbers and are at full speed at once.
struct Scene {
    Scene()
    {
        BattleRules &rules = setup.rules;
        rules.positionSpread = rules.firstBlowSpread = rules.damageSpread = rules.moraleSpread = 0;
        setup.combatants.reserve(16);
    }

    Stats &add(Side side, Cell cell, int entryTick = 0)
    {
        const Stats stats{AttackKind::Melee, 100, 10, 3, 1.9F, 1, 20, 0.8F, 1, 0, {{0, 1}}};
        return setup.combatants.emplace_back(side, Loadout(), stats, cell, entryTick).stats;
    }

    // One that neither moves nor harms.
    Stats &addPost(Side side, Cell cell)
    {
        Stats &stats = add(side, cell);
        stats.speed = stats.damage = 0;
        return stats;
    }

    Stats &addArcher(Cell cell, float range)
    {
        Stats &stats = add(Side::Player, cell);
        stats.kind = AttackKind::Ranged;
        stats.range = range;
        return stats;
    }

    Battle start(std::uint64_t seed = 1) const { return {std::make_shared<BattleSetup>(setup), seed}; }

    BattleSetup setup;
};

inline BattleEvent runUntil(Battle &battle, BattleEvent::Type type, int subject)
{
    while (battle.outcome() == Outcome::Undecided) {
        battle.tick();
        for (const BattleEvent &event : battle.events()) {
            if (event.type == type && event.subject == subject)
                return event;
        }
    }
    return {};
}

inline void run(Battle &battle, int ticks)
{
    for (int i = 0; i < ticks; ++i)
        battle.tick();
}

inline float distance(const Battle &battle, int a, int b)
{
    return (battle.positionOf(a) - battle.positionOf(b)).length();
}

} // namespace sefer::testing
