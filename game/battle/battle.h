#pragma once

#include "game/battle/fighter.h"
#include "game/battle/targeting.h"
#include "game/content/random.h"

#include <memory>

namespace sefer {

/// A tie, where both sides fall in one tick, counts as a win; a time-out counts as a loss.
enum class Outcome : std::uint8_t { Undecided, Win, Tie, Loss, Timeout };

constexpr bool isWin(Outcome outcome)
{
    return outcome == Outcome::Win || outcome == Outcome::Tie;
}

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

    struct Use {
        int owner;
        int other; ///< Whom the trigger was about, or nobody.
        Skill *skill;
    };

    Team &team(Side side) { return m_teams[size_t(side)]; }
    const Team &team(Side side) const { return m_teams[size_t(side)]; }

    void admitWaiting();
    bool admit(int id);
    std::optional<Vec> findRoom(Vec wanted, float radius, float forward) const;
    void act(int id);
    bool isHelpless(int id);
    void updateTarget(int id);
    void setState(Fighter &fighter, State state) const;
    void attack(int id, Vec toTarget, float reach);
    bool flyOn(Shot &shot);
    float blowOf(const Fighter &fighter, float luck = 1) const;
    float throughArmour(int victim, int source, float damage) const;
    void strike(int victim, int source, float damage);
    void wound(int victim, int source, float damage);
    void landWounds();
    void land(int id, int source);
    void decide();

    // In abilities.cpp.
    void handOutSkills();
    void startSkills(int id);
    void trigger(int id, Trigger cause, int other)
    {
        if (m_fighters[id].has(cause))
            queueUses(id, cause, other);
    }
    void queueUses(int id, Trigger cause, int other);
    void runTimers(int id);
    void applyUses();
    void findReached(int owner, int aim, const Ability &ability);
    void apply(const Effect &effect, int ticks, int owner, int victim, int centre);
    void impose(Fighter &fighter, EffectKind kind, Condition condition) const;
    void knockBack(int victim, int centre, float force);
    void charge(int id, int quarry, const Effect &effect);
    void summon(int owner, const Effect &effect);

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
    std::vector<Skill> m_skills;
    std::vector<Use> m_uses; ///< Triggered, and yet to take effect.
    std::vector<int> m_reached;
    std::vector<BattleEvent> m_events;
    int m_tick = 0;
    Outcome m_outcome = Outcome::Undecided;
};

} // namespace sefer
