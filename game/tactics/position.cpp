#include "game/tactics/position.h"

namespace sefer::tactics {
namespace {

// Keeps any sum of a thousand of them within an int.
constexpr double mostDamage = 1e6;

} // namespace

int Soldier::amountOf(EffectKind kind) const
{
    const auto found = std::ranges::find(conditions, kind, &Condition::kind);
    return found == conditions.end() ? 0 : found->amount;
}

Use Soldier::useOf(int order) const
{
    const auto found = std::ranges::find(uses, order, &Use::order);
    return found == uses.end() ? Use{order} : *found;
}

Position::Position(std::shared_ptr<const Scenario> played)
    : scenario(std::move(played))
    , occupants(grid().span(), none)
    , holds(scenario->places.size())
    , finder(grid())
{
}

int Position::add(Soldier soldier)
{
    const int id = int(soldiers.size());
    if (soldier.isAlive())
        occupants[soldier.cell] = std::int16_t(id);
    if (soldier.isAlive() && soldier.seat != none)
        ++living.at(soldier.seat);
    soldiers.push_back(std::move(soldier));
    return id;
}

int Position::attackOf(int id) const
{
    return int(std::min(troopOf(id).attack * (100.0 + soldiers[id].amountOf(EffectKind::Might)) / 100, mostDamage));
}

int Position::defenceOf(int id, int cell) const
{
    return troopOf(id).defence + scenario->ground.at(cell)->defence;
}

int Position::fullMovesOf(int id) const
{
    const Soldier &soldier = soldiers[id];
    const int pace = 100 + soldier.amountOf(EffectKind::Haste) - soldier.amountOf(EffectKind::Slow);
    return std::min((troopOf(id).moves * pace + 50) / 100, int(limits::movementPoints.max));
}

int Position::damageTo(int victim, double attack) const
{
    return std::max(qRound(std::min(attack, mostDamage)) - defenceOf(victim, soldiers[victim].cell), 1);
}

} // namespace sefer::tactics
