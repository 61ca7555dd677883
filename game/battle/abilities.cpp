#include "game/battle/battle.h"

#include <algorithm>

// The part of a battle that abilities add. Triggers only queue a use; all of a tick's uses take effect together, after
// everyone has acted, so that the order of updates gives no side an edge.
namespace sefer {
namespace {

using enum EffectKind;

constexpr int auraTicks = ticksPerSecond / 2;
constexpr int retryTicks = ticksPerSecond / 5;

int ticksIn(double seconds)
{
    return int(std::lround(seconds * ticksPerSecond));
}

bool isTimed(const Ability &ability)
{
    return ability.trigger == Trigger::Timer || ability.trigger == Trigger::Aura;
}

bool isSpent(const Skill &skill)
{
    return skill.uses > 0 && skill.uses == mostUsesOf(*skill.ability);
}

Vec directionOf(Vec vector)
{
    return vector == Vec() ? Vec{1, 0} : vector * (1 / vector.length());
}

} // namespace

void Battle::handOutSkills()
{
    size_t count = 0;
    for (const Fighter &fighter : m_fighters)
        count += fighter.stats->abilities.size();
    m_skills.reserve(count);
    m_uses.reserve(count);
    m_reached.reserve(count > 0 ? m_fighters.size() : 0);
    for (Fighter &fighter : m_fighters) {
        for (const Ability *ability : fighter.stats->abilities) {
            m_skills.push_back({ability});
            fighter.triggers |= 1 << int(ability->trigger);
        }
        fighter.skills = std::span(m_skills).last(fighter.stats->abilities.size());
    }
}

void Battle::startSkills(int id)
{
    for (Skill &skill : m_fighters[id].skills) {
        if (skill.ability->trigger == Trigger::Timer)
            skill.readyAt = m_tick + ticksIn(skill.ability->cooldown);
    }
    trigger(id, Trigger::Start, nobody);
}

void Battle::queueUses(int id, Trigger cause, int other)
{
    const Fighter &fighter = m_fighters[id];
    for (Skill &skill : fighter.skills) {
        const Ability &ability = *skill.ability;
        if (ability.trigger != cause || isSpent(skill))
            continue;
        if (cause == Trigger::Wounded && fighter.health >= ability.threshold * fighter.stats->health)
            continue;
        const bool counts = cause == Trigger::Blow || cause == Trigger::Struck;
        if ((counts && ++skill.blows < ability.every) || m_tick < skill.readyAt)
            continue;
        skill.blows = 0;
        skill.readyAt = m_tick + 1;
        m_uses.push_back({id, other, &skill});
    }
}

void Battle::runTimers(int id)
{
    Fighter &fighter = m_fighters[id];
    fighter.nextTimerTick = std::numeric_limits<int>::max();
    for (Skill &skill : fighter.skills) {
        if (!isTimed(*skill.ability) || isSpent(skill))
            continue;
        if (m_tick >= skill.readyAt) {
            // One that finds nobody is not spent, and soon looks again.
            skill.readyAt = m_tick + retryTicks;
            m_uses.push_back({id, nobody, &skill});
        }
        fighter.nextTimerTick = std::min(fighter.nextTimerTick, skill.readyAt);
    }
}

void Battle::applyUses()
{
    for (const Use &use : m_uses) {
        const Ability &ability = *use.skill->ability;
        const Fighter &owner = m_fighters[use.owner];
        // A timer waits for its target to be in range; all else that has no subject takes the target wherever it is.
        const bool mayAim = !isTimed(ability) || owner.state == State::Attacking;
        const int aim = use.other == nobody && mayAim ? owner.target : use.other;
        findReached(use.owner, aim, ability);
        if (m_reached.empty())
            continue;

        const bool isAura = ability.trigger == Trigger::Aura;
        ++use.skill->uses;
        use.skill->readyAt = m_tick + std::max(ticksIn(ability.cooldown), isAura ? auraTicks : 1);
        const int centre = ability.shape == Shape::Blast || ability.shape == Shape::Line ? aim : m_reached.front();
        m_events.push_back({BattleEvent::Type::UsedAbility, use.owner, centre, 0, &ability});
        for (const Effect &effect : ability.effects) {
            const int ticks = std::max(ticksIn(effect.duration), isAura ? auraTicks : 0);
            if (effect.kind == Summon) {
                summon(use.owner, effect);
            } else if (effect.kind == Charge) {
                charge(use.owner, m_reached.front(), effect);
            } else {
                for (const int victim : m_reached)
                    apply(effect, ticks, use.owner, victim,
                          ability.shape == Shape::Blast && victim != aim ? aim : use.owner);
            }
        }
    }
    m_uses.clear();
}

void Battle::findReached(int owner, int aim, const Ability &ability)
{
    m_reached.clear();
    const Shape shape = ability.shape;
    if (shape == Shape::Self) {
        m_reached.push_back(owner);
        return;
    }
    if (aim == nobody && (shape == Shape::Target || shape == Shape::Blast || shape == Shape::Line))
        return;
    if (shape == Shape::Target) {
        if (m_fighters[aim].isOnBoard())
            m_reached.push_back(aim);
        return;
    }

    const Vec origin = positionOf(shape == Shape::Blast ? aim : owner);
    const Vec way = shape == Shape::Line ? directionOf(positionOf(aim) - origin) : Vec();
    const Side side = m_fighters[owner].side;
    for (const int id : team(ability.affects == Affected::Allies ? side : opposite(side)).onBoard) {
        const Physics::Body &body = m_physics.body(id);
        const Vec apart = body.position - origin;
        const float along = apart.dot(way);
        if (apart.squared() <= square(float(ability.reach) + body.radius)
            && (shape != Shape::Line
                || (along > 0 && apart.squared() - square(along) <= square(lineHalfWidth + body.radius))))
            m_reached.push_back(id);
    }
    if (m_reached.empty() || (shape != Shape::Weakest && shape != Shape::Farthest))
        return;

    const auto healthShare = [this](int id) { return m_fighters[id].health / m_fighters[id].stats->health; };
    const int chosen = std::ranges::min(m_reached, {}, [&](int id) {
        return shape == Shape::Weakest ? healthShare(id) : -(positionOf(id) - origin).squared();
    });
    m_reached.clear();
    if (shape == Shape::Farthest || ability.affects == Affected::Enemies || healthShare(chosen) < 1)
        m_reached.push_back(chosen);
}

// A knock-back throws its victim away from `centre`.
void Battle::apply(const Effect &effect, int ticks, int owner, int victim, int centre)
{
    const Fighter &giver = m_fighters[owner];
    Fighter &taker = m_fighters[victim];
    const auto amount = float(effect.amount);
    switch (effect.kind) {
    case Damage:
        wound(victim, owner, throughArmour(victim, owner, amount * blowOf(giver)));
        break;
    case Knockback:
        knockBack(victim, centre, amount);
        break;
    case Heal:
        if (const float given = std::min(amount * giver.stats->health, taker.stats->health - taker.health); given > 0) {
            taker.healingThisTick += given;
            m_events.push_back({BattleEvent::Type::Healed, victim, owner, given});
        }
        break;
    case Shield:
        impose(taker, Shield, {amount * giver.stats->health, ticks, owner});
        break;
    case Burn:
        impose(taker, Burn, {amount * blowOf(giver), ticks, owner});
        break;
    case Stun:
        impose(taker, Stun, {1, int(std::lround(float(ticks) / std::max(taker.stats->mass, 1.F))), owner});
        break;
    default:
        impose(taker, effect.kind, {amount, ticks, owner});
    }
}

// Its end is given in ticks from now.
void Battle::impose(Fighter &fighter, EffectKind kind, Condition condition) const
{
    condition.until += m_tick + 1;
    if (std::pair(condition.amount, condition.until)
        > std::pair(fighter.amountOf(kind, m_tick), fighter.condition(kind).until)) {
        fighter.condition(kind) = condition;
        fighter.affectedUntil = std::max(fighter.affectedUntil, condition.until);
    }
}

void Battle::knockBack(int victim, int centre, float force)
{
    Fighter &fighter = m_fighters[victim];
    if (victim != centre)
        fighter.flight =
            fighter.flight + directionOf(positionOf(victim) - positionOf(centre)) * (force / fighter.stats->mass);
}

void Battle::charge(int id, int quarry, const Effect &effect)
{
    Fighter &fighter = m_fighters[id];
    if (m_fighters[quarry].side != fighter.side)
        fighter.target = quarry;
    impose(fighter, Charge, {float(effect.amount), ticksIn(effect.duration), id});
}

void Battle::summon(int owner, const Effect &effect)
{
    const std::vector<Combatant> &combatants = m_setup->combatants;
    for (int id = 0, left = int(effect.amount); left > 0 && id < std::ssize(combatants); ++id) {
        Fighter &fighter = m_fighters[id];
        if (fighter.isCalledUp || combatants[id].summoner != owner || combatants[id].summons != &effect)
            continue;
        fighter.isCalledUp = true;
        ++team(fighter.side).remaining;
        // Among those of this tick in random order, or one side would always have first pick of the room.
        const auto isSummoned = [&](int other) { return combatants[other].isSummoned(); };
        const auto rivals = std::find_if_not(m_waiting.rbegin(), m_waiting.rend(), isSummoned) - m_waiting.rbegin();
        m_waiting.insert(m_waiting.end() - qsizetype(m_random.below(rivals + 1)), id);
        --left;
    }
}

} // namespace sefer
