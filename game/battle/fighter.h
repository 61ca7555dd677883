#pragma once

#include "game/battle/setup.h"

#include <span>

// The changing state of a battle, and what it tells its watchers.
namespace sefer {

/// Of an ability in the shape of a line.
constexpr float lineHalfWidth = 0.6F;

/// The five states on the board, after waiting for a wave's time, for a summons or for room.
enum class State : std::uint8_t { Waiting, Idle, Moving, Attacking, Dead, Victory };

/// An effect that lasts. Of two of one kind, the stronger holds.
struct Condition {
    float amount = 0;
    int until = 0; ///< The first tick without it.
    int source = nobody;
};

/// One fighter's use of one ability.
struct Skill {
    const Ability *ability = nullptr;
    int readyAt = 0; ///< A tick.
    int blows = 0;
    int uses = 0;
};

/// The changing part of a combatant, under the same index.
struct Fighter {
    bool isOnBoard() const { return state != State::Waiting && state != State::Dead; }
    bool has(Trigger trigger) const { return (triggers >> int(trigger) & 1) != 0; }
    /// For the kinds from Charge on.
    Condition &condition(EffectKind kind) { return conditions[size_t(kind) - size_t(EffectKind::Charge)]; }
    const Condition &condition(EffectKind kind) const { return conditions[size_t(kind) - size_t(EffectKind::Charge)]; }
    /// 0 if that condition does not hold.
    float amountOf(EffectKind kind, int tick) const
    {
        return tick < affectedUntil && tick < condition(kind).until ? condition(kind).amount : 0;
    }

    const Stats *stats = nullptr;
    Side side = Side::Player;
    State state = State::Waiting;
    bool hasEngaged = false;
    bool isCalledUp = true; ///< False while it waits to be summoned.
    int triggers = 0; ///< A bit for each that its skills have.
    int target = nobody;
    int nextSearchTick = 0;
    int stateSince = 0; ///< A tick.
    int affectedUntil = 0; ///< No condition outlasts this tick.
    int nextTimerTick = 0;
    float health = 0;
    float woundsThisTick = 0;
    float healingThisTick = 0;
    float untilBlow = 0; ///< Seconds.
    Vec flight; ///< How far it has yet to be thrown.
    std::span<Skill> skills;
    std::array<Condition, size_t(EffectKind::Burn) - size_t(EffectKind::Charge) + 1> conditions;
};

struct Shot {
    Vec position;
    Vec direction;
    float speed = 0;
    float flown = 0;
    float range = 0;
    float damage = 0;
    int shooter = nobody;
};

struct BattleEvent {
    enum class Type : std::uint8_t { Entered, Attacked, Hit, Healed, UsedAbility, Died };

    Type type = Type::Entered;
    int subject = nobody;
    int other = nobody; ///< The target of an attack or an ability, or the source of a hit, healing or death.
    float amount = 0; ///< Of damage or healing; for an attack, the momentum of a charge.
    const Ability *ability = nullptr; ///< The one that was used.
};

} // namespace sefer
