#include "game/tactics/appraiser.h"

#include "game/tactics/resolution.h"

namespace sefer::tactics {
namespace {

// Three quarters for the share of the attack that gets through, and a quarter for a kill. One on whom the match may
// turn scores half as much again.
double scoreOfBlow(const Position &position, int id, int target)
{
    const int attack = position.attackOf(id);
    const int damage = position.damageTo(target, attack);
    const Soldier &victim = position.soldiers[target];
    const bool kills = damage - victim.amountOf(EffectKind::Shield) >= victim.health;
    const bool isKey =
        victim.seat != none && (victim.leader || std::ranges::contains(position.scenario->places, victim.cell));
    return (0.75 * damage / std::max(attack, damage) + (kills ? 0.25 : 0)) * (isKey ? 1.5 : 1);
}

} // namespace

double Spot::weighedBy(const Node &node) const
{
    double sum = 0;
    for (size_t i = 0; i < scores.size(); ++i)
        sum += scores[i] * node.*evaluatorWeights[i];
    return sum;
}

Appraiser::Appraiser(const Position &position)
    : m_position(position)
    , m_team(position.scenario->teamOf(position.seat))
{
}

const std::vector<Appraiser::Threat> &Appraiser::threats()
{
    if (!m_threats.empty())
        return m_threats;
    m_threats.resize(m_position.grid().span());
    m_stamps.resize(m_position.soldiers.size());
    for (int id = 0; id < std::ssize(m_stamps); ++id) {
        if (!m_position.soldiers[id].isAlive() || m_position.teamOf(id) == m_team)
            continue;
        const std::span cells = threatOf(m_position, id);
        m_stamps[id] = {m_position.attackOf(id), {cells.begin(), cells.end()}};
        for (const int cell : cells) {
            m_threats[cell].attack += m_stamps[id].attack;
            ++m_threats[cell].attackers;
        }
    }
    return m_threats;
}

int Appraiser::threatsTo(int cell)
{
    return threats()[cell].attackers;
}

void Appraiser::forget(int enemy)
{
    const Stamp stamp = enemy < std::ssize(m_stamps) ? std::exchange(m_stamps[enemy], {}) : Stamp();
    for (const int cell : stamp.cells) {
        m_threats[cell].attack -= stamp.attack;
        --m_threats[cell].attackers;
    }
}

// Neutrals are sought out only when there is nothing else to go for.
std::vector<int> Appraiser::goals() const
{
    const Scenario &scenario = *m_position.scenario;
    std::vector<int> cells;
    std::vector<int> neutrals;
    for (const Soldier &soldier : m_position.soldiers) {
        if (soldier.isAlive() && scenario.teamOf(soldier.seat) != m_team)
            (soldier.seat == none ? neutrals : cells).push_back(soldier.cell);
    }
    for (int place = 0; place < std::ssize(scenario.places); ++place) {
        const int holder = m_position.occupantOf(scenario.places[place]);
        if (scenario.countsFor(place, m_team) && (holder == none || m_position.teamOf(holder) != m_team))
            cells.push_back(scenario.places[place]);
    }
    return cells.empty() ? neutrals : cells;
}

int Appraiser::wayFrom(int id, int cell)
{
    const Costs &costs = m_position.costsOf(id);
    std::optional<Pathfinder> &ways = m_ways.at(size_t(m_position.troopOf(id).unit->gait));
    if (!ways)
        ways.emplace(m_position.grid()).spread(costs, goals());
    // The search came the other way, and so paid for this cell and not for the goal's.
    const int cost = ways->costTo(cell);
    return cost == Pathfinder::unreached || cost == 0 ? cost : cost - costs[cell] + 1;
}

std::vector<Spot> Appraiser::spotsOf(int id)
{
    using enum Evaluator;
    const Scenario &scenario = *m_position.scenario;
    const Soldier &soldier = m_position.soldiers[id];
    const int range = m_position.troopOf(id).range;
    const double moves = std::max(soldier.moves, 1);
    const std::vector<Threat> &danger = threats();
    const int wayNow = wayFrom(id, soldier.cell);

    std::vector<std::pair<int, double>> blows; // a cell, and the score of attacking it
    m_position.grid().forEachWithin(soldier.cell, soldier.moves + range, [&](int cell) {
        if (const int other = m_position.occupants[cell];
            soldier.actions > 0 && other != none && m_position.areEnemies(id, other))
            blows.emplace_back(cell, scoreOfBlow(m_position, id, other));
    });
    std::vector<Spot> spots;
    bool canStrike = false;
    for (const int cell : reachOf(m_position, id, soldier.moves)) {
        Spot &spot = spots.emplace_back(cell);
        for (const auto &[target, score] : blows) {
            if (score > spot[Dealt] && m_position.grid().distance(cell, target) <= range)
                spot[Dealt] = score;
        }
        canStrike = canStrike || spot[Dealt] > 0;
        const double blowsTaken = danger[cell].attackers;
        spot[Received] = std::min(
            std::max(danger[cell].attack - blowsTaken * m_position.defenceOf(id, cell), blowsTaken) / soldier.health,
            1.0);
        spot[Distance] = m_position.finder.costTo(cell) / moves;
        // Standing on a place that only the enemy can score keeps it from them.
        spot[Objective] = (scenario.map.holdRounds > 0 || scenario.map.placeScore > 0)
                          && std::ranges::contains(scenario.places, cell);
    }
    for (Spot &spot : spots) {
        if (!canStrike && wayNow != Pathfinder::unreached)
            spot[Advance] = std::clamp((wayNow - wayFrom(id, spot.cell)) / moves, -1.0, 1.0);
    }
    return spots;
}

double Appraiser::scoreOfTarget(int id, int target, const Node &node) const
{
    const double missing = 1 - double(m_position.soldiers[target].health) / m_position.troopOf(target).health;
    return node.wounds * missing + node.damage * scoreOfBlow(m_position, id, target);
}

// To the victim: negative if it is harmed.
double Appraiser::worthOf(int id, const Effect &effect, int victim)
{
    const Soldier &soldier = m_position.soldiers[victim];
    const double size = sizeOf(m_position, id, effect);
    const double attack = m_position.troopOf(victim).attack;
    const double turns = std::min(turnsOf(effect), 2);
    const double ifEngaged = threatsTo(soldier.cell) > 0 ? 1 : 0;
    if (soldier.amountOf(effect.kind) > 0)
        return 0;
    switch (effect.kind) {
    case EffectKind::Damage: {
        const int damage = m_position.damageTo(victim, size);
        return damage >= soldier.health ? -soldier.health - attack : -damage;
    }
    case EffectKind::Heal:
        return std::min<double>(size, m_position.troopOf(victim).health - soldier.health);
    case EffectKind::Burn:
        return -0.8 * size * turns;
    case EffectKind::Stun:
        return -0.8 * attack * turns;
    case EffectKind::Slow:
        return -0.005 * size * attack;
    case EffectKind::Knockback:
        return -0.1 * attack;
    case EffectKind::Shield:
        return 0.6 * size * ifEngaged;
    case EffectKind::Might:
        return 0.006 * size * attack * turns * ifEngaged;
    case EffectKind::Haste:
        return 0.003 * size * attack;
    default:
        return 0;
    }
}

double Appraiser::worthOf(const Action &order)
{
    constexpr double harmToFriends = 1.5;
    const Scenario &scenario = *m_position.scenario;
    const std::vector<int> reached = reachedBy(m_position, order.soldier, order.order, order.cell);
    double worth = 0;
    for (const Effect &effect : m_position.troopOf(order.soldier).orders[order.order].ability->effects) {
        if (effect.kind == EffectKind::Summon)
            worth += effect.amount * scenario.troops[scenario.troopOf(effect.unit)].health;
        for (const int victim : reached) {
            const double gain = worthOf(order.soldier, effect, victim);
            worth += m_position.teamOf(victim) != m_team ? -gain : std::min(gain, harmToFriends * gain);
        }
    }
    return worth;
}

} // namespace sefer::tactics
