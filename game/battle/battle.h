#pragma once

#include "game/battle/random.h"
#include "game/battle/setup.h"
#include "game/battle/targeting.h"

#include <memory>

namespace sefer {

/// The five states on the board, after waiting for a wave's time or for room.
enum class State : std::uint8_t { Waiting, Idle, Moving, Attacking, Dead, Victory };

/// A tie, where both sides fall in one tick, counts as a win; a time-out counts as a loss.
enum class Outcome : std::uint8_t { Undecided, Win, Tie, Loss, Timeout };

constexpr bool isWin(Outcome outcome)
{
    return outcome == Outcome::Win || outcome == Outcome::Tie;
}

/// The changing part of a combatant, under the same index.
struct Fighter {
    bool isOnBoard() const { return state != State::Waiting && state != State::Dead; }

    const Stats *stats = nullptr;
    Side side = Side::Player;
    State state = State::Waiting;
    bool hasEngaged = false;
    int target = nobody;
    int nextSearchTick = 0;
    int stateSince = 0; ///< A tick.
    float health = 0;
    float woundsThisTick = 0;
    float untilBlow = 0; ///< Seconds.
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
    enum class Type : std::uint8_t { Entered, Attacked, Hit, Died };

    Type type = Type::Entered;
    int subject = nobody;
    int other = nobody; ///< The target of an attack, or the source of a hit.
    float amount = 0;
};

/// One fight, a tick at a time. The same setup and seed always give the same ticks. A tick allocates nothing.
class Battle {
public:
    Battle(std::shared_ptr<const BattleSetup> setup, std::uint64_t seed);

    /// Does nothing once the battle is decided.
    void tick();
    Outcome finish();

    const BattleSetup &setup() const { return *m_setup; }
    Outcome outcome() const { return m_outcome; }
    int ticks() const { return m_tick; }
    double seconds() const { return double(m_tick) / ticksPerSecond; }
    const std::vector<Fighter> &fighters() const { return m_fighters; }
    Vec positionOf(int fighter) const { return m_physics.body(fighter).position; }
    const std::vector<Shot> &shots() const { return m_shots; }
    /// Of the last tick only.
    const std::vector<BattleEvent> &events() const { return m_events; }

    /// Factors on damage: one drawn for each side, and one that grows in a long battle.
    float morale(Side side) const { return team(side).morale; }
    float escalation() const;

    /// Of the whole state.
    std::uint64_t hash() const;

private:
    struct Team {
        std::vector<int> onBoard;
        int remaining = 0; ///< On the board or still to come.
        float morale = 1;
    };

    Team &team(Side side) { return m_teams[size_t(side)]; }
    const Team &team(Side side) const { return m_teams[size_t(side)]; }

    void admitWaiting();
    bool admit(int id);
    std::optional<Vec> findRoom(Vec wanted, float radius) const;
    void act(int id);
    void updateTarget(int id);
    void setState(Fighter &fighter, State state) const;
    void attack(int id, Vec toTarget, float reach);
    bool flyOn(Shot &shot);
    void wound(int victim, int source, float damage);
    void landWounds();
    void decide();

    std::shared_ptr<const BattleSetup> m_setup;
    Random m_random;
    Physics m_physics;
    Targeting m_targeting;
    int m_searchPeriod;
    float m_chaseFactor;
    float m_accelerationTicks;
    std::vector<Fighter> m_fighters;
    std::array<Team, 2> m_teams;
    std::vector<int> m_waiting; ///< The next to enter is last.
    std::vector<Shot> m_shots;
    std::vector<BattleEvent> m_events;
    int m_tick = 0;
    Outcome m_outcome = Outcome::Undecided;
};

} // namespace sefer
