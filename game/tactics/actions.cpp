#include "game/tactics/actions.h"

namespace sefer::tactics {
namespace {

bool affects(const Position &position, int id, const Ability &ability, int other)
{
    if (other == none)
        return false;
    // Nobody is caught in what it casts round itself to hurt all.
    if (ability.affects == Affected::Everyone)
        return other != id || ability.shape == Shape::Blast;
    return position.areEnemies(id, other) == (ability.affects == Affected::Enemies);
}

bool summons(const Ability &ability)
{
    return std::ranges::contains(ability.effects, EffectKind::Summon, &Effect::kind);
}

Result<> checkMove(const Position &position, const Action &action)
{
    const Soldier &soldier = position.soldiers[action.soldier];
    if (position.occupantOf(action.cell) != none)
        return failure(TacticsText::tr("That cell is taken."));
    if (position.costsOf(action.soldier)[action.cell] == 0)
        return failure(TacticsText::tr("This unit cannot go there."));
    reachOf(position, action.soldier, soldier.moves);
    if (position.finder.costTo(action.cell) == Pathfinder::unreached)
        return failure(TacticsText::tr("That is too far for this turn."));
    return {};
}

Result<> checkAttack(const Position &position, const Action &action)
{
    const Soldier &soldier = position.soldiers[action.soldier];
    const int target = position.occupantOf(action.cell);
    if (target == none || !position.areEnemies(action.soldier, target))
        return failure(TacticsText::tr("There is no enemy there."));
    if (soldier.actions == 0)
        return failure(TacticsText::tr("This unit has too few action points left."));
    if (position.grid().distance(soldier.cell, action.cell) > position.troopOf(action.soldier).range)
        return failure(TacticsText::tr("That is out of range."));
    return {};
}

Result<> checkOrder(const Position &position, const Action &action)
{
    if (const QString fault = whyNotOrder(position, action.soldier, action.order); !fault.isEmpty())
        return failure(fault);
    if (!std::ranges::contains(aimsOf(position, action.soldier, action.order), action.cell))
        return failure(TacticsText::tr("The order would reach nobody there."));
    return {};
}

// Ids may hold the separator of picks.
QString picksOf(const Troop &troop, int order)
{
    const Order &given = troop.orders[order];
    const QString own = '@' + QString(given.ability->id).replace(turns::pickSeparator, '.');
    return given.parent == none ? own : picksOf(troop, given.parent) + turns::pickSeparator + own;
}

} // namespace

std::span<const int> reachOf(const Position &position, int id, int moves)
{
    position.finder.spread(position.costsOf(id), {&position.soldiers[id].cell, 1}, moves, position.occupants);
    return position.finder.reached();
}

std::span<const int> threatOf(const Position &position, int id)
{
    const Soldier &soldier = position.soldiers[id];
    const Troop &troop = position.troopOf(id);
    const auto stunsNextTurn = [](const Condition &one) { return one.kind == EffectKind::Stun && one.turns > 0; };
    if (troop.actions == 0 || std::ranges::any_of(soldier.conditions, stunsNextTurn))
        return {};
    const std::span reach = reachOf(position, id, soldier.seat == none ? 0 : position.fullMovesOf(id));
    position.finder.spread(position.scenario->open, std::vector(reach.begin(), reach.end()), troop.range);
    return position.finder.reached();
}

std::vector<int> targetsOf(const Position &position, int id, int from)
{
    std::vector<int> targets;
    position.grid().forEachWithin(from, position.troopOf(id).range, [&](int cell) {
        if (const int other = position.occupants[cell]; other != none && position.areEnemies(id, other))
            targets.push_back(other);
    });
    return targets;
}

QString whyNotOrder(const Position &position, int id, int order)
{
    const Soldier &soldier = position.soldiers[id];
    const Order &given = position.troopOf(id).orders[order];
    const Use use = soldier.useOf(order);
    if ((given.ability->uses > 0 && use.count >= given.ability->uses) || (soldier.summoned && summons(*given.ability)))
        return TacticsText::tr("This order has no uses left.");
    if (use.rest > 0)
        return TacticsText::tr("This order is ready in %n turn(s).", nullptr, use.rest);
    if (soldier.amountOf(EffectKind::Stun) > 0 || (!given.isCompound() && soldier.actions < given.ability->actionCost))
        return TacticsText::tr("This unit has too few action points left.");
    return given.parent == none ? QString() : whyNotOrder(position, id, given.parent);
}

std::vector<int> aimsOf(const Position &position, int id, int order)
{
    const Order &given = position.troopOf(id).orders[order];
    std::vector<int> aims;
    if (!given.isCompound()) {
        position.grid().forEachWithin(
            position.soldiers[id].cell, isAimed(given.ability->shape) ? given.ability->aimRange : 0, [&](int cell) {
                if (position.scenario->ground.at(cell) && !reachedBy(position, id, order, cell).empty())
                    aims.push_back(cell);
            });
    }
    return aims;
}

std::vector<int> areaOf(const Position &position, int id, int order, int aim)
{
    return position.troopOf(id).orders[order].cellsReached(position.grid(), position.soldiers[id].cell, aim);
}

std::vector<int> reachedBy(const Position &position, int id, int order, int aim)
{
    const Ability &ability = *position.troopOf(id).orders[order].ability;
    if (ability.shape == Shape::Self)
        return {id};
    std::vector<int> reached;
    for (const int cell : areaOf(position, id, order, aim)) {
        if (affects(position, id, ability, position.occupants[cell]))
            reached.push_back(position.occupants[cell]);
    }
    if (reached.empty() || (ability.shape != Shape::Weakest && ability.shape != Shape::Farthest))
        return reached;
    const auto rankOf = [&](int other) {
        const Soldier &soldier = position.soldiers[other];
        return ability.shape == Shape::Farthest ? -position.grid().distance(aim, soldier.cell)
                                                : double(soldier.health) / position.troopOf(other).health;
    };
    return {std::ranges::min(reached, {}, rankOf)};
}

std::vector<Action> actionsOf(const Position &position, int id)
{
    using enum Action::Type;
    const Soldier &soldier = position.soldiers[id];
    std::vector<Action> actions;
    if (!soldier.active)
        return actions;
    for (const int cell : reachOf(position, id, soldier.moves).subspan(1))
        actions.push_back({Move, id, cell});
    for (const int target : soldier.actions > 0 ? targetsOf(position, id, soldier.cell) : std::vector<int>())
        actions.push_back({Attack, id, position.soldiers[target].cell});
    for (int order = 0; order < std::ssize(position.troopOf(id).orders); ++order) {
        for (const int aim :
             whyNotOrder(position, id, order).isEmpty() ? aimsOf(position, id, order) : std::vector<int>())
            actions.push_back({Order, id, aim, order});
    }
    return actions;
}

bool isFinished(const Position &position, int id)
{
    const Soldier &soldier = position.soldiers[id];
    const auto isOpen = [&](int step) {
        const int cost = position.costsOf(id)[soldier.cell + step];
        return cost > 0 && cost <= soldier.moves && position.occupants[soldier.cell + step] == none;
    };
    return std::ranges::none_of(position.grid().steps(), isOpen) && actionsOf(position, id).empty();
}

Result<> check(const Position &position, const Action &action)
{
    if (action.type == Action::Type::End)
        return {};
    if (!position.soldiers[action.soldier].active)
        return failure(TacticsText::tr("It is not this unit’s turn."));
    switch (action.type) {
    case Action::Type::Move:
        return checkMove(position, action);
    case Action::Type::Attack:
        return checkAttack(position, action);
    case Action::Type::Order:
        return checkOrder(position, action);
    default:
        return {};
    }
}

QString commandOf(const Position &position, const Action &action)
{
    if (action.type == Action::Type::End)
        return QStringLiteral("end");
    const QString from = position.grid().nameOf(position.soldiers[action.soldier].cell);
    if (action.type == Action::Type::Wait)
        return from + "-wait";
    if (action.type == Action::Type::Order)
        return from + '-' + picksOf(position.troopOf(action.soldier), action.order) + '-'
               + position.grid().nameOf(action.cell);
    return from + (action.type == Action::Type::Move ? QLatin1String("-move-") : QLatin1String("-attack-"))
           + position.grid().nameOf(action.cell);
}

Result<Action> actionOf(const Position &position, const QString &command)
{
    using enum Action::Type;
    const int from = position.grid().cellNamed(command.section(turns::pickSeparator, 0, 0));
    const int to = position.grid().cellNamed(command.section(turns::pickSeparator, -1));
    const int id = position.occupantOf(from);
    std::vector<Action> meanings{{End}};
    if (id != none && to == nowhere) {
        meanings = {{Wait, id, from}};
    } else if (id != none) {
        meanings = {{Move, id, to}, {Attack, id, to}};
        for (int order = 0; order < std::ssize(position.troopOf(id).orders); ++order)
            meanings.push_back({Order, id, to, order});
    }
    const auto meant = std::ranges::find(meanings, command, std::bind_front(commandOf, std::cref(position)));
    if (meant == meanings.end())
        //: %1 is a command, such as "3,7-move-4,7".
        return failure(TacticsText::tr("No unit can do “%1”.").arg(command.left(80)));
    return *meant;
}

} // namespace sefer::tactics
