#include "app/tactics/prospect.h"

#include "game/tactics/rounds.h"

namespace sefer {

using namespace tactics;

Prospect::Prospect(const Position &position, const Grasp &grasp)
{
    if (grasp.order != none && !position.troopOf(grasp.soldier).orders[grasp.order].isCompound())
        foreseeOrder(position, grasp);
    else
        foreseeMove(position, grasp);
    if (actions.empty() || actions.back().type == Action::Type::Move)
        return;
    // The forecast is the deed itself, done to a copy.
    Position copy = position;
    for (const Action &action : actions) {
        const Happenings happenings = check(copy, action) ? perform(copy, action) : Happenings();
        if (const auto struck = std::ranges::find(happenings, Deed::Struck, &Happening::deed);
            struck != happenings.end())
            forecast = struck->touches;
    }
}

void Prospect::foreseeOrder(const Position &position, const Grasp &grasp)
{
    const int id = grasp.soldier;
    const std::vector<int> cells = aimsOf(position, id, grasp.order);
    aims = {cells.begin(), cells.end()};
    const bool aimed = isAimed(position.troopOf(id).orders[grasp.order].ability->shape);
    const int aim = aimed ? grasp.hovered : position.soldiers[id].cell;
    if (aim != nowhere)
        actions = {{Action::Type::Order, id, aim, grasp.order}};
    if (!aims.contains(aim))
        return;
    area = areaOf(position, id, grasp.order, aim);
    for (const int reached : reachedBy(position, id, grasp.order, aim))
        targets.insert(reached);
}

void Prospect::foreseeMove(const Position &position, const Grasp &grasp)
{
    const int id = grasp.soldier;
    const Soldier &soldier = position.soldiers[id];
    const int enemy = position.occupantOf(grasp.hovered);
    // To attack from: where it is, else where the pointer came from, else the best cover, and of those the nearest.
    int stand = nowhere;
    const auto rankOf = [&](int cell) {
        return std::tuple(cell != soldier.cell, cell != grasp.lastStand, -position.defenceOf(id, cell),
                          position.finder.costTo(cell));
    };
    for (const int cell : reachOf(position, id, soldier.moves)) {
        reachable.insert(cell);
        for (const int target : soldier.actions > 0 ? targetsOf(position, id, cell) : std::vector<int>()) {
            targets.insert(target);
            if (target == enemy && (stand == nowhere || rankOf(cell) < rankOf(stand)))
                stand = cell;
        }
    }
    reachable.remove(soldier.cell);
    const int goal = enemy == none ? grasp.hovered : stand;
    if (reachable.contains(goal))
        path = position.finder.pathTo(goal, position.costsOf(id));
    if (goal != nowhere && goal != soldier.cell)
        actions.push_back({Action::Type::Move, id, goal});
    if (enemy != none && position.areEnemies(id, enemy))
        actions.push_back({Action::Type::Attack, id, grasp.hovered});
}

} // namespace sefer
