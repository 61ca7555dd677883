#include "game/tactics/resolution.h"

namespace sefer::tactics {
namespace {

void relocate(Position &position, int id, int cell)
{
    position.occupants[std::exchange(position.soldiers[id].cell, cell)] = none;
    position.occupants[cell] = std::int16_t(id);
}

void takeOff(Position &position, int id)
{
    Soldier &soldier = position.soldiers[id];
    position.occupants[soldier.cell] = none;
    if (soldier.seat != none)
        --position.living.at(soldier.seat);
    soldier = {.troop = soldier.troop, .seat = soldier.seat, .cell = soldier.cell, .leader = soldier.leader};
}

// The last action point ends the march too.
void spend(Soldier &soldier, int actions)
{
    soldier.actions -= actions;
    if (actions > 0 && soldier.actions == 0)
        soldier.moves = 0;
}

void march(Position &position, const Action &action, Happenings &happenings)
{
    Soldier &soldier = position.soldiers[action.soldier];
    reachOf(position, action.soldier, soldier.moves);
    soldier.moves -= position.finder.costTo(action.cell);
    happenings.push_back({.deed = Deed::Marched,
                          .soldier = action.soldier,
                          .path = position.finder.pathTo(action.cell, position.costsOf(action.soldier))});
    relocate(position, action.soldier, action.cell);
}

void attack(Position &position, const Action &action, Happenings &happenings)
{
    const int victim = position.occupantOf(action.cell);
    spend(position.soldiers[action.soldier], 1);
    const std::vector<Touch> touches{
        {victim, wound(position.soldiers[victim], position.damageTo(victim, position.attackOf(action.soldier)))}};
    happenings.push_back({Deed::Attacked, action.soldier, action.cell});
    happenings.push_back({.deed = Deed::Struck, .touches = touches});
    bury(position, touches, position.teamOf(action.soldier), happenings);
}

// Of two of one kind, the stronger holds.
void afflict(Position &position, int victim, const Condition &condition)
{
    Soldier &soldier = position.soldiers[victim];
    if (condition.amount == 0 || condition.amount < soldier.amountOf(condition.kind))
        return;
    const int movesBefore = position.fullMovesOf(victim);
    std::erase_if(soldier.conditions, [&](const Condition &one) { return one.kind == condition.kind; });
    soldier.conditions.push_back(condition);
    if (soldier.active && soldier.actions > 0)
        soldier.moves = std::max(soldier.moves + position.fullMovesOf(victim) - movesBefore, 0);
    if (condition.kind == EffectKind::Stun)
        soldier.moves = soldier.actions = 0;
}

void push(Position &position, int victim, int origin, int distance, Happenings &happenings)
{
    std::vector<int> path{position.soldiers[victim].cell};
    while (std::ssize(path) <= distance) {
        const int next = position.grid().beyond(origin, path.back());
        if (next == nowhere || position.costsOf(victim)[next] == 0 || position.occupants[next] != none)
            break;
        path.push_back(next);
    }
    if (path.size() > 1) {
        relocate(position, victim, path.back());
        happenings.push_back({.deed = Deed::Pushed, .soldier = victim, .path = std::move(path)});
    }
}

// Into the nearest free cells that they could walk to. They wait for their next turn.
void summon(Position &position, int id, const Effect &effect, Happenings &happenings)
{
    const int kind = position.scenario->troopOf(effect.unit);
    const Troop &troop = position.scenario->troops[kind];
    position.finder.spread(position.scenario->costs.at(size_t(troop.unit->gait)), {&position.soldiers[id].cell, 1},
                           maxStepCost);
    std::vector cells(position.finder.reached().begin(), position.finder.reached().end());
    std::erase_if(cells, [&](int cell) { return position.occupants[cell] != none; });
    std::ranges::stable_sort(cells, {}, [&](int cell) { return position.finder.costTo(cell); });
    cells.resize(std::min({cells.size(), size_t(effect.amount), 2 * limits::mapUnits - position.soldiers.size()}));
    for (const int cell : cells) {
        const int added = position.add({.troop = kind,
                                        .seat = position.soldiers[id].seat,
                                        .cell = cell,
                                        .health = troop.health,
                                        .summoned = true});
        happenings.push_back({Deed::Summoned, added, cell});
    }
}

void noteUse(Position &position, int id, int order)
{
    Soldier &soldier = position.soldiers[id];
    const Order &given = position.troopOf(id).orders[order];
    const Use use{order, int(std::ceil(given.ability->cooldown)), soldier.useOf(order).count + 1};
    std::erase_if(soldier.uses, [order](const Use &one) { return one.order == order; });
    soldier.uses.push_back(use);
    if (given.parent != none)
        noteUse(position, id, given.parent);
}

// Gives the change in its health.
int touch(Position &position, int victim, const Effect &effect, int size)
{
    Soldier &soldier = position.soldiers[victim];
    if (effect.kind == EffectKind::Damage)
        return wound(soldier, position.damageTo(victim, size));
    if (effect.kind == EffectKind::Heal) {
        const int gained = std::min(size, position.troopOf(victim).health - soldier.health);
        soldier.health += gained;
        return gained;
    }
    if (effect.kind >= EffectKind::Shield)
        afflict(position, victim, {effect.kind, size, turnsOf(effect)});
    return 0;
}

// All is felt at once; then the fallen go, the rest are pushed, and the summoned come.
void giveOrder(Position &position, const Action &action, Happenings &happenings)
{
    const int id = action.soldier;
    const Ability &ability = *position.troopOf(id).orders[action.order].ability;
    const int origin = ability.shape == Shape::Blast ? action.cell : position.soldiers[id].cell;
    std::vector<Touch> touches;
    for (const int victim : reachedBy(position, id, action.order, action.cell))
        touches.push_back({victim});
    // The farthest make room for the nearer.
    std::ranges::stable_sort(touches, std::greater(), [&](const Touch &one) {
        return position.grid().distance(origin, position.soldiers[one.soldier].cell);
    });
    spend(position.soldiers[id], ability.actionCost);
    noteUse(position, id, action.order);
    for (const Effect &effect : ability.effects) {
        const int size = sizeOf(position, id, effect);
        for (Touch &one : touches)
            one.health += position.soldiers[one.soldier].isAlive() ? touch(position, one.soldier, effect, size) : 0;
    }
    happenings.push_back({Deed::Ordered, id, action.cell, action.order});
    happenings.push_back({.deed = Deed::Struck, .touches = touches});
    bury(position, touches, position.teamOf(id), happenings);
    for (const Effect &effect : ability.effects) {
        if (effect.kind == EffectKind::Summon && position.soldiers[id].isAlive())
            summon(position, id, effect, happenings);
        for (const Touch &one : touches) {
            if (effect.kind == EffectKind::Knockback && position.soldiers[one.soldier].isAlive())
                push(position, one.soldier, origin, qRound(effect.amount), happenings);
        }
    }
}

} // namespace

void resolve(Position &position, const Action &action, Happenings &happenings)
{
    if (action.type == Action::Type::Move)
        march(position, action, happenings);
    else if (action.type == Action::Type::Attack)
        attack(position, action, happenings);
    else if (action.type == Action::Type::Order)
        giveOrder(position, action, happenings);
    else
        happenings.push_back({Deed::Waited, action.soldier});
}

int sizeOf(const Position &position, int id, const Effect &effect)
{
    switch (effect.kind) {
    case EffectKind::Damage:
    case EffectKind::Burn:
        return qRound(effect.amount * position.attackOf(id));
    case EffectKind::Heal:
    case EffectKind::Shield:
        return qRound(effect.amount * position.troopOf(id).health);
    case EffectKind::Stun:
        return 1;
    default:
        return qRound(100 * effect.amount);
    }
}

int wound(Soldier &soldier, int damage)
{
    if (const auto shield = std::ranges::find(soldier.conditions, EffectKind::Shield, &Condition::kind);
        shield != soldier.conditions.end()) {
        const int stopped = std::min(damage, shield->amount);
        damage -= stopped;
        shield->amount -= stopped;
        if (shield->amount == 0)
            soldier.conditions.erase(shield);
    }
    const int lost = std::min(damage, soldier.health);
    soldier.health -= lost;
    return -lost;
}

void bury(Position &position, const std::vector<Touch> &touches, int team, Happenings &happenings)
{
    std::vector<Touch> fallen;
    for (const Touch &touch : touches) {
        const Soldier &soldier = position.soldiers[touch.soldier];
        if (soldier.isAlive())
            continue;
        if (team != neutral && team != position.teamOf(touch.soldier) && !soldier.summoned)
            position.scores.at(team) += position.scenario->map.killScore;
        takeOff(position, touch.soldier);
        fallen.push_back({touch.soldier});
    }
    if (!fallen.empty())
        happenings.push_back({.deed = Deed::Fell, .touches = fallen});
    for (const Touch &touch : fallen) {
        if (const Soldier &soldier = position.soldiers[touch.soldier]; soldier.leader && soldier.seat != none)
            disband(position, soldier.seat, happenings);
    }
}

void disband(Position &position, int seat, Happenings &happenings)
{
    std::vector<Touch> fled;
    for (int id = 0; id < std::ssize(position.soldiers); ++id) {
        if (const Soldier &soldier = position.soldiers[id]; soldier.seat == seat && soldier.isAlive()) {
            fled.push_back({id, -soldier.health});
            takeOff(position, id);
        }
    }
    if (!fled.empty())
        happenings.push_back({.deed = Deed::Fell, .touches = std::move(fled)});
}

} // namespace sefer::tactics
