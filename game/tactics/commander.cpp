#include "game/tactics/commander.h"

#include "game/content/outline.h"
#include "game/tactics/rounds.h"

namespace sefer::tactics {
namespace {

// How far a player's scores are off, by its strength. Even the master's are a little, to break ties by its seed.
constexpr std::array blurs{0.0, 2.0, 0.7, 0.25, 0.002};

} // namespace

Commander::Commander(const turns::Question &question)
    : m_position(positionFrom(std::static_pointer_cast<const Scenario>(question.constants), question.view))
    , m_random{question.seed}
    , m_blur(blurs.at(size_t(question.player)))
    , m_stop(question.stop)
{
}

QStringList Commander::playTurn(std::vector<Decision> *decisions)
{
    for (const int id : soldiersInOrder()) {
        // Again for as long as that spends an action point and leaves one.
        for (int before = std::numeric_limits<int>::max(); !isOver() && !m_stop.stop_requested();) {
            const Soldier &soldier = m_position.soldiers[id];
            const bool isFirst = before == std::numeric_limits<int>::max();
            if (!soldier.active || (!isFirst && (soldier.actions == 0 || soldier.actions == before)))
                break;
            before = soldier.actions;
            Decision decision{id,         m_position.troopOf(id).unit->id, soldier.seat, m_position.round, soldier.cell,
                              &treeOf(id)};
            run(decision, 0);
            if (decisions)
                decisions->push_back(std::move(decision));
        }
    }
    if (!isOver())
        m_commands.append(commandOf(m_position, {}));
    return m_commands;
}

void Commander::act(const Action &action)
{
    m_commands.append(commandOf(m_position, action));
    for (const Happening &happening : perform(m_position, action)) {
        for (const Touch &touch : happening.touches) {
            if (happening.deed == Deed::Fell)
                m_appraiser.forget(touch.soldier);
        }
    }
}

std::vector<int> Commander::soldiersInOrder()
{
    const UnitOrder order = m_position.scenario->map.players[m_position.seat].unitOrder;
    std::vector<std::pair<double, int>> ranked;
    for (int id = 0; id < std::ssize(m_position.soldiers); ++id) {
        const Soldier &soldier = m_position.soldiers[id];
        if (!soldier.active)
            continue;
        const Troop &troop = m_position.troopOf(id);
        const std::array<double, 4> ranks{
            0, order == UnitOrder::NearestFirst ? m_appraiser.wayFrom(id, soldier.cell) : 0.0,
            double(soldier.health) / troop.health, -double(troop.range)};
        ranked.emplace_back(ranks.at(size_t(order)), id);
    }
    std::ranges::sort(ranked);
    std::vector<int> ids(ranked.size());
    std::ranges::transform(ranked, ids.begin(), &std::pair<double, int>::second);
    return ids;
}

const Behaviour &Commander::treeOf(int id) const
{
    const Scenario &scenario = *m_position.scenario;
    const QString &players = scenario.map.players[m_position.seat].behaviour;
    const Behaviour *tree =
        scenario.pack.behaviours.find(players.isEmpty() ? m_position.troopOf(id).unit->behaviour : players);
    return tree ? *tree : defaultBehaviour();
}

bool Commander::run(Decision &decision, int node)
{
    const std::vector<Node> &nodes = decision.tree->nodes;
    const NodeType type = nodes[node].type;
    bool result = false;
    if (takesOneChild(type)) {
        result = !run(decision, node + 1) || type == NodeType::Succeeder;
    } else if (takesChildren(type)) {
        const bool goesOnWith = type == NodeType::Sequence;
        result = goesOnWith;
        for (int child = node + 1, end = endOf(nodes, node); child < end && result == goesOnWith;
             child = endOf(nodes, child))
            result = run(decision, child);
    } else {
        result = !isOver() && m_position.soldiers[decision.soldier].active && runLeaf(decision, node);
    }
    decision.results[node] = result;
    return result;
}

bool Commander::runLeaf(Decision &decision, int index)
{
    const int id = decision.soldier;
    const Node &node = decision.tree->nodes[index];
    const int cell = m_position.soldiers[id].cell;
    switch (node.type) {
    case NodeType::Delay:
        for (int beat = 0; beat < std::ceil(node.amount / waitSeconds); ++beat)
            act({Action::Type::Wait, id, cell});
        return true;
    case NodeType::Random:
        return m_random.fraction() < node.amount;
    case NodeType::Function:
        return call(node.function, *this, id);
    case NodeType::HealthBelow:
        return m_position.soldiers[id].health < node.amount * m_position.troopOf(id).health;
    case NodeType::EnemiesInRange:
        return !targetsOf(m_position, id, cell).empty();
    case NodeType::CellTaken:
        return m_position.occupantOf(m_position.grid().cellAt(placeOf(node))) != none;
    case NodeType::Move:
        return move(decision, index);
    case NodeType::Attack:
        return attack(id, node);
    case NodeType::UseAbility:
        return useAbility(id, node);
    default:
        return true;
    }
}

template<class Options, class Score>
auto Commander::bestOf(Options &options, const Score &score)
{
    auto best = options.end();
    double highest = 0;
    for (auto option = options.begin(); option != options.end(); ++option) {
        if (const double seen = score(*option) + m_blur * m_random.fraction();
            best == options.end() || seen > highest) {
            best = option;
            highest = seen;
        }
    }
    return best;
}

bool Commander::move(Decision &decision, int index)
{
    const Node &node = decision.tree->nodes[index];
    decision.moveNode = index;
    decision.spots = m_appraiser.spotsOf(decision.soldier);
    for (Spot &spot : decision.spots)
        spot[Evaluator::Random] = m_random.fraction();
    const auto best = bestOf(decision.spots, [&](const Spot &spot) { return spot.weighedBy(node); });
    decision.chosenCell = best->cell;
    if (best != decision.spots.begin())
        act({Action::Type::Move, decision.soldier, best->cell});
    return best != decision.spots.begin();
}

bool Commander::attack(int id, const Node &node)
{
    const std::vector<int> targets = targetsOf(m_position, id, m_position.soldiers[id].cell);
    if (targets.empty() || m_position.soldiers[id].actions == 0)
        return false;
    const int target = *bestOf(targets, [&](int other) { return m_appraiser.scoreOfTarget(id, other, node); });
    act({Action::Type::Attack, id, m_position.soldiers[target].cell});
    return true;
}

bool Commander::useAbility(int id, const Node &node)
{
    const Troop &troop = m_position.troopOf(id);
    const auto isMeant = [&](int order) { return order != none && troop.orders[order].ability->id == node.ability; };
    std::vector<std::pair<Action, double>> options; // with its worth in the soldier's attacks
    for (int order = 0; order < std::ssize(troop.orders); ++order) {
        if ((!node.ability.isEmpty() && !isMeant(order) && !isMeant(troop.orders[order].parent))
            || !whyNotOrder(m_position, id, order).isEmpty())
            continue;
        for (const int aim : aimsOf(m_position, id, order)) {
            const Action action{Action::Type::Order, id, aim, order};
            if (const double worth = m_appraiser.worthOf(action) / std::max(troop.attack, 1);
                worth > 0 && worth >= node.amount)
                options.emplace_back(action, worth);
        }
    }
    if (!options.empty())
        act(bestOf(options, [](const auto &option) { return option.second; })->first);
    return !options.empty();
}

} // namespace sefer::tactics
