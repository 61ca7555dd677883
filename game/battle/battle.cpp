#include "game/battle/battle.h"

#include <algorithm>
#include <bit>

namespace sefer {
namespace {

using enum EffectKind;

constexpr float fastestPace = 3;
constexpr size_t mostReserved = 1 << 20;
constexpr int burnTicks = ticksPerSecond / 2;

Vec sizeOf(const BattleSetup &setup)
{
    return Vec{float(setup.columns), float(setup.rows)} * float(setup.rules.cellSize);
}

size_t mostShotsInFlight(const BattleSetup &setup)
{
    float largest = 0;
    for (const Combatant &combatant : setup.combatants)
        largest = std::max(largest, combatant.stats.radius);
    size_t shots = 0;
    for (const Combatant &combatant : setup.combatants) {
        const Stats &stats = combatant.stats;
        const float furthest = float(setup.rules.chaseFactor) * (stats.range + 2 * largest);
        if (stats.kind == AttackKind::Ranged)
            shots += 2 + size_t(fastestPace * furthest / stats.shotSpeed / stats.cooldown);
    }
    return shots;
}

// Of abilities. On a board with a great crowd this is what is likely, not all that could be.
size_t mostEventsOf(const std::vector<Skill> &skills, size_t fighters)
{
    size_t events = 0;
    for (const Skill &skill : skills) {
        const Shape shape = skill.ability->shape;
        const bool isArea = shape == Shape::Circle || shape == Shape::Blast || shape == Shape::Line;
        events += 1 + skill.ability->effects.size() * (isArea ? std::min<size_t>(fighters, 32) : 1);
    }
    return events;
}

} // namespace

Battle::Battle(std::shared_ptr<const BattleSetup> setup, std::uint64_t seed)
    : m_setup(std::move(setup))
    , m_random{mixed(0, seed)}
    , m_physics(sizeOf(*m_setup), int(m_setup->combatants.size()))
    , m_targeting(m_setup->rules)
    , m_searchPeriod(std::max(1, int(std::lround(ticksPerSecond / m_setup->rules.retargetsPerSecond))))
    , m_chaseFactor(float(m_setup->rules.chaseFactor))
    , m_accelerationTicks(float(m_setup->rules.accelerationTime * ticksPerSecond))
{
    const std::vector<Combatant> &combatants = m_setup->combatants;
    m_fighters.reserve(combatants.size());
    m_waiting.reserve(combatants.size());
    for (const Combatant &combatant : combatants) {
        // Searches are spread over the period, alike on both sides, so that no tick bears them all.
        const int place = team(combatant.side).remaining;
        if (!combatant.isSummoned()) {
            ++team(combatant.side).remaining;
            m_waiting.push_back(int(m_fighters.size()));
        }
        m_fighters.push_back({.stats = &combatant.stats,
                              .side = combatant.side,
                              .isCalledUp = !combatant.isSummoned(),
                              .nextSearchTick = 1 + place % m_searchPeriod,
                              .health = combatant.stats.health});
    }
    for (Team &side : m_teams) {
        side.onBoard.reserve(combatants.size());
        side.morale = 1 + m_random.within(float(m_setup->rules.moraleSpread));
    }
    m_shots.reserve(std::min(mostShotsInFlight(*m_setup), mostReserved));
    handOutSkills();
    m_events.reserve(
        std::min(5 * combatants.size() + m_shots.capacity() + mostEventsOf(m_skills, combatants.size()), mostReserved));

    // Within a wave the largest enter first, so that it is the small who make way.
    std::ranges::sort(m_waiting, std::greater(),
                      [&](int id) { return std::tuple(combatants[id].entryTick, -combatants[id].stats.radius, id); });
    admitWaiting();
}

void Battle::tick()
{
    m_events.clear();
    if (m_outcome != Outcome::Undecided)
        return;
    ++m_tick;
    admitWaiting();
    // Everyone acts on the positions and health that the tick began with, so the order gives no side an edge.
    for (const Team &side : m_teams) {
        for (const int id : side.onBoard)
            act(id);
    }
    std::erase_if(m_shots, [this](Shot &shot) { return !flyOn(shot); });
    applyUses();
    m_physics.step(tickSeconds);
    landWounds();
    decide();
}

Outcome Battle::finish()
{
    while (m_outcome == Outcome::Undecided)
        tick();
    return m_outcome;
}

float Battle::escalation() const
{
    return float(1 + m_setup->rules.escalationRate * std::max(0.0, seconds() - m_setup->rules.escalationStart));
}

std::uint64_t Battle::hash() const
{
    std::uint64_t hash = mixed(mixed(m_random.state, m_tick), std::uint64_t(m_outcome));
    for (int id = 0; const Fighter &fighter : m_fighters) {
        hash = mixed(hash, std::bit_cast<std::uint64_t>(positionOf(id++)));
        hash = mixed(hash, std::bit_cast<std::uint32_t>(fighter.health));
    }
    return hash;
}

void Battle::admitWaiting()
{
    while (!m_waiting.empty() && m_setup->combatants[m_waiting.back()].entryTick <= m_tick && admit(m_waiting.back()))
        m_waiting.pop_back();
}

bool Battle::admit(int id)
{
    Fighter &fighter = m_fighters[id];
    const auto spread = float(m_setup->rules.positionSpread);
    const Vec jitter{m_random.within(spread), m_random.within(spread)};
    const Combatant &combatant = m_setup->combatants[id];
    const Vec wanted = (combatant.isSummoned() ? positionOf(combatant.summoner)
                                               : combatant.cell.centre(float(m_setup->rules.cellSize)))
                       + jitter;
    const auto position = findRoom(wanted, fighter.stats->radius, fighter.side == Side::Player ? 1 : -1);
    if (!position)
        return false;
    m_physics.add(id, *position, fighter.stats->radius, fighter.stats->mass);
    team(fighter.side).onBoard.push_back(id);
    setState(fighter, State::Idle);
    m_events.push_back({BattleEvent::Type::Entered, id});
    startSkills(id);
    return true;
}

// The place itself, or else the nearest free one on a grid of half cells around it. Of two as near, each side takes
// the one further forward, by a margin that rounding cannot undo.
std::optional<Vec> Battle::findRoom(Vec wanted, float radius, float forward) const
{
    const auto spacing = float(m_setup->rules.cellSize / 2);
    const Vec ideal = wanted + Vec{forward * spacing / 100, 0};
    for (int ring = 0; ring <= 2 * std::max(m_setup->columns, m_setup->rows); ++ring) {
        std::optional<Vec> nearest;
        for (int x = -ring; x <= ring; ++x) {
            for (int y = -ring; y <= ring; y += std::abs(x) == ring ? 1 : 2 * ring) {
                const Vec place = m_physics.insideWalls(wanted + Vec{float(x), float(y)} * spacing, radius);
                if ((!nearest || (place - ideal).squared() < (*nearest - ideal).squared())
                    && m_physics.hasRoom(place, radius))
                    nearest = place;
            }
        }
        if (nearest)
            return nearest;
    }
    return {};
}

void Battle::act(int id)
{
    Fighter &fighter = m_fighters[id];
    const Stats &stats = *fighter.stats;
    m_physics.setVelocity(id, {});
    const bool affected = m_tick < fighter.affectedUntil;
    if ((affected || fighter.flight != Vec()) && isHelpless(id))
        return;
    if (m_tick >= fighter.nextTimerTick)
        runTimers(id);
    const float pace =
        affected ? std::min((1 + fighter.amountOf(Haste, m_tick)) * (1 - fighter.amountOf(Slow, m_tick)), fastestPace)
                 : 1;
    const int formerTarget = fighter.target;
    updateTarget(id);
    // Down to 0 only: a wait is not saved up, but a blow that falls inside a tick keeps its remainder.
    fighter.untilBlow = std::max(fighter.untilBlow, 0.F) - pace * tickSeconds;
    if (fighter.target == nobody) {
        setState(fighter, State::Idle);
        return;
    }

    const Physics::Body &self = m_physics.body(id);
    const Physics::Body &target = m_physics.body(fighter.target);
    const Vec toTarget = target.position - self.position;
    const float reach = reachBetween(stats.range, self, target);
    const bool holding = fighter.state == State::Attacking && fighter.target == formerTarget;
    if (toTarget.squared() <= square(holding ? reach * m_chaseFactor : reach)) {
        setState(fighter, State::Attacking);
        if (!std::exchange(fighter.hasEngaged, true) && fighter.amountOf(Charge, m_tick) == 0)
            fighter.untilBlow = m_random.fraction() * float(m_setup->rules.firstBlowSpread) * stats.cooldown;
        if (fighter.untilBlow <= 0)
            attack(id, toTarget, reach);
        return;
    }

    setState(fighter, State::Moving);
    const auto ticksMoving = float(m_tick - fighter.stateSince + 1);
    const double share = ticksMoving < m_accelerationTicks ? evaluate(stats.movement, ticksMoving / m_accelerationTicks)
                                                           : stats.movement.back().value;
    float speed = std::clamp(float(share), 0.F, 1.F) * stats.speed;
    if (affected)
        speed = std::min(speed * pace * (1 + fighter.amountOf(Charge, m_tick)), float(topSpeedFor(stats.radius)));
    m_physics.setVelocity(id, toTarget * (speed / toTarget.length()));
}

// Burns it, and throws it on if it is in flight. True if it can do nothing in this tick.
bool Battle::isHelpless(int id)
{
    Fighter &fighter = m_fighters[id];
    if (const float burn = fighter.amountOf(Burn, m_tick); burn > 0 && m_tick % burnTicks == 0)
        wound(id, fighter.condition(Burn).source, burn * burnTicks * tickSeconds);
    if (fighter.flight == Vec() && fighter.amountOf(Stun, m_tick) == 0)
        return false;

    const float stride = float(topSpeedFor(fighter.stats->radius)) * tickSeconds;
    const Vec step = fighter.flight * (stride / std::max(fighter.flight.length(), stride));
    m_physics.setVelocity(id, step * ticksPerSecond);
    fighter.flight = fighter.flight - step;
    fighter.condition(Charge) = {};
    setState(fighter, State::Idle);
    return true;
}

void Battle::updateTarget(int id)
{
    Fighter &fighter = m_fighters[id];
    if (fighter.target != nobody && m_fighters[fighter.target].state == State::Dead)
        fighter.target = nobody;
    if (m_tick >= fighter.nextSearchTick)
        fighter.nextSearchTick += (1 + (m_tick - fighter.nextSearchTick) / m_searchPeriod) * m_searchPeriod;
    else if (fighter.target != nobody)
        return;
    if (fighter.target != nobody && fighter.amountOf(Charge, m_tick) > 0)
        return;
    fighter.target =
        m_targeting.choose(m_physics, id, fighter.stats->range, fighter.target, team(opposite(fighter.side)).onBoard);
}

void Battle::setState(Fighter &fighter, State state) const
{
    if (std::exchange(fighter.state, state) != state)
        fighter.stateSince = m_tick;
}

void Battle::attack(int id, Vec toTarget, float reach)
{
    Fighter &fighter = m_fighters[id];
    const Stats &stats = *fighter.stats;
    const float momentum = fighter.amountOf(Charge, m_tick);
    const float damage = blowOf(fighter, 1 + m_random.within(float(m_setup->rules.damageSpread))) * (1 + momentum);
    if (momentum > 0)
        fighter.condition(Charge) = {};
    fighter.untilBlow += stats.cooldown;
    m_events.push_back(
        {BattleEvent::Type::Attacked, id, fighter.target, stats.kind == AttackKind::Melee ? momentum : 0});
    if (stats.kind == AttackKind::Melee) {
        strike(fighter.target, id, damage);
        return;
    }
    const float distance = toTarget.length();
    m_shots.push_back({.position = positionOf(id),
                       .direction = distance > 0 ? toTarget * (1 / distance) : Vec{1, 0},
                       .speed = stats.shotSpeed,
                       .range = std::max(reach, distance),
                       .damage = damage,
                       .shooter = id});
}

// False once the shot has hit or fallen. Its whole path in this tick is tested, so no speed skips a body.
bool Battle::flyOn(Shot &shot)
{
    const float stride = std::min(shot.speed * tickSeconds, shot.range - shot.flown);
    int victim = nobody;
    float firstContact = stride;
    for (const int id : team(opposite(m_fighters[shot.shooter].side)).onBoard) {
        const Physics::Body &body = m_physics.body(id);
        const Vec toBody = body.position - shot.position;
        if (toBody.squared() > square(stride + body.radius))
            continue;
        const float along = toBody.dot(shot.direction);
        const float halfChordSquared = square(body.radius) - toBody.squared() + square(along);
        if (halfChordSquared < 0)
            continue;
        const float halfChord = std::sqrt(halfChordSquared);
        if (along + halfChord >= 0 && along - halfChord <= firstContact) {
            victim = id;
            firstContact = along - halfChord;
        }
    }
    if (victim != nobody) {
        strike(victim, shot.shooter, shot.damage);
        return false;
    }
    const bool spent = stride >= shot.range - shot.flown;
    shot.position = shot.position + shot.direction * stride;
    shot.flown += stride;
    return !spent;
}

float Battle::blowOf(const Fighter &fighter, float luck) const
{
    return fighter.stats->damage * luck * morale(fighter.side) * escalation() * (1 + fighter.amountOf(Might, m_tick));
}

float Battle::throughArmour(int victim, int source, float damage) const
{
    return damage * (1 - m_fighters[victim].stats->armour * (1 - m_fighters[source].stats->piercing));
}

// Only blows and shots set off abilities, so two that answer each other cannot go on for ever.
void Battle::strike(int victim, int source, float damage)
{
    wound(victim, source, throughArmour(victim, source, damage));
    trigger(source, Trigger::Blow, victim);
    trigger(victim, Trigger::Struck, source);
}

void Battle::wound(int victim, int source, float damage)
{
    m_fighters[victim].woundsThisTick += damage;
    m_events.push_back({BattleEvent::Type::Hit, victim, source, damage});
}

// A death may set off an ability whose wounds land in the same tick, and so on down the chain.
void Battle::landWounds()
{
    for (size_t next = 0; next < m_events.size(); applyUses()) {
        for (const size_t count = m_events.size(); next < count; ++next) {
            const BattleEvent &event = m_events[next];
            if (event.type == BattleEvent::Type::Hit || event.type == BattleEvent::Type::Healed)
                land(event.subject, event.other);
            else if (event.type == BattleEvent::Type::Attacked && event.amount > 0)
                knockBack(event.other, event.subject, event.amount * m_fighters[event.subject].stats->mass);
        }
    }
}

void Battle::land(int id, int source)
{
    Fighter &fighter = m_fighters[id];
    if (fighter.state == State::Dead)
        return;
    float wounds = std::exchange(fighter.woundsThisTick, 0);
    if (const float absorbed = std::min(wounds, fighter.amountOf(Shield, m_tick)); absorbed > 0) {
        fighter.condition(Shield).amount -= absorbed;
        wounds -= absorbed;
    }
    fighter.health =
        std::clamp(fighter.health + std::exchange(fighter.healingThisTick, 0) - wounds, 0.F, fighter.stats->health);
    if (fighter.health > 0) {
        trigger(id, Trigger::Wounded, nobody);
        return;
    }
    setState(fighter, State::Dead);
    m_physics.remove(id);
    std::erase(team(fighter.side).onBoard, id);
    --team(fighter.side).remaining;
    m_events.push_back({BattleEvent::Type::Died, id, source});
    trigger(id, Trigger::Death, nobody);
    if (m_fighters[source].side != fighter.side)
        trigger(source, Trigger::Kill, nobody);
}

void Battle::decide()
{
    const bool playerStands = team(Side::Player).remaining > 0;
    if (team(Side::Enemy).remaining == 0)
        m_outcome = playerStands ? Outcome::Win : Outcome::Tie;
    else if (!playerStands)
        m_outcome = Outcome::Loss;
    else if (m_tick >= m_setup->rules.timeLimit * ticksPerSecond)
        m_outcome = Outcome::Timeout;
    else
        return;

    m_shots.clear();
    const Side winner = isWin(m_outcome) ? Side::Player : Side::Enemy;
    for (Fighter &fighter : m_fighters) {
        if (fighter.isOnBoard())
            setState(fighter, fighter.side == winner ? State::Victory : State::Idle);
    }
}

} // namespace sefer
