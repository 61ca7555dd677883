#include "game/tactics/commander.h"

// To add one: an enumerator of NamedFunction, its label in the editor's wording, and its case here.
namespace sefer::tactics {
namespace {

// Its side's soldiers within its reach of this turn, itself among them.
int countAllies(const Position &position, int id, const std::function<bool(int)> &counts)
{
    const Troop &troop = position.troopOf(id);
    int count = 0;
    position.grid().forEachWithin(position.soldiers[id].cell, troop.moves + troop.range, [&](int cell) {
        const int other = position.occupants[cell];
        count += int(other != none && !position.areEnemies(id, other) && counts(other));
    });
    return count;
}

// Any of its legal actions, each as likely as another; then, if it has moved, any that is not a move.
bool actAtRandom(Commander &commander, int id)
{
    std::vector<Action> actions = actionsOf(commander.position(), id);
    if (actions.empty())
        return false;
    const Action first = actions[commander.random().below(actions.size())];
    commander.act(first);
    if (first.type == Action::Type::Move) {
        actions = actionsOf(commander.position(), id);
        std::erase_if(actions, [](const Action &action) { return action.type == Action::Type::Move; });
        if (!actions.empty())
            commander.act(actions[commander.random().below(actions.size())]);
    }
    return true;
}

} // namespace

bool call(NamedFunction function, Commander &commander, int id)
{
    const Position &position = commander.position();
    const int cell = position.soldiers[id].cell;
    switch (function) {
    case NamedFunction::OnPlace:
        return std::ranges::contains(position.scenario->places, cell);
    case NamedFunction::IsLeader:
        return position.soldiers[id].leader;
    case NamedFunction::Outnumbered:
        return commander.appraiser().threatsTo(cell) > countAllies(position, id, [](int) { return true; });
    case NamedFunction::AllyWounded:
        return countAllies(position, id,
                           [&](int ally) { return position.soldiers[ally].health < position.troopOf(ally).health; })
               > 0;
    case NamedFunction::ActAtRandom:
        break;
    }
    return actAtRandom(commander, id);
}

} // namespace sefer::tactics
