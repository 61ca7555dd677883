#include "game/tactics/scenario.h"

#include "game/battle/stats.h"
#include "game/content/excerpt.h"

namespace sefer::tactics {
namespace {

int whole(double value, Range range)
{
    return int(std::lround(std::clamp(value, range.min, range.max)));
}

} // namespace

std::vector<int> Order::cellsReached(const Grid &grid, int from, int aim) const
{
    const Shape shape = ability->shape;
    if (shape == Shape::Line)
        return grid.line(from, aim, reach());
    std::vector<int> cells;
    grid.forEachWithin(isAimed(shape) ? aim : from, shape == Shape::Self || shape == Shape::Target ? 0 : reach(),
                       [&](int cell) { cells.push_back(cell); });
    return cells;
}

Troop Troop::of(const Pack &pack, const Unit &unit)
{
    const Stats stats = statsOf(pack, {unit.id});
    const TacticsRules &rules = pack.rules.tactics;
    const double cells = stats.kind == AttackKind::Ranged ? stats.range / pack.rules.battle.cellSize : 1;
    Troop troop{
        .unit = &unit,
        .health = whole(stats.health, limits::health),
        .attack = unit.attack.value_or(whole(stats.damage / stats.cooldown * rules.secondsPerAttack, limits::damage)),
        .defence = unit.defence.value_or(whole(stats.armour * rules.defencePerArmour, limits::damage)),
        .moves = unit.movementPoints.value_or(whole(stats.speed * rules.movementPerSpeed, limits::movementPoints)),
        .actions = unit.actionPoints,
        .range = unit.cellRange.value_or(whole(cells, limits::cellRange)),
        .initiative = unit.initiative.value_or(whole(10 * stats.speed, {0, 1000}))};
    QStringList ids = unit.abilities;
    ids.removeDuplicates();
    for (const QString &id : std::as_const(ids)) {
        const Ability &ability = pack.abilities.at(id);
        if (ability.trigger != Trigger::Order)
            continue;
        const int parent = int(troop.orders.size());
        troop.orders.push_back({&ability});
        QStringList choices = ability.choices;
        choices.removeDuplicates();
        for (const QString &choice : std::as_const(choices))
            troop.orders.push_back({&pack.abilities.at(choice), parent});
    }
    return troop;
}

QJsonObject Scenario::setupOf(const Pack &pack, const QString &mapId)
{
    Excerpt excerpt(pack);
    excerpt.add(Kind::Maps, {mapId});
    return {{"map", mapId}, {"pack", excerpt.json()}};
}

Result<std::shared_ptr<const Scenario>> Scenario::fromSetup(const QJsonObject &setup)
{
    Result<Pack> carried = packOfExcerpt(setup["pack"].toObject());
    if (!carried)
        return failure(carried.error());
    const QString mapId = setup["map"].toString();
    if (!carried->maps.find(mapId))
        return failure(PackText::tr("There is no “%1” in %2.").arg(mapId.left(80), keyOf(Kind::Maps)));
    return std::make_shared<const Scenario>(std::move(*carried), mapId);
}

Scenario::Scenario(Pack source, const QString &mapId)
    : pack(std::move(source))
    , map(pack.maps.at(mapId))
    , ground(pack, map)
    , open(grid().span())
{
    for (const Gait gait : allGaits)
        costs.at(size_t(gait)) = ground.costsFor(gait);
    grid().forEachCell([this](int cell) { open[cell] = 1; });
    for (const Unit &unit : pack.units) {
        troopIndexes.insert(unit.id, int(troops.size()));
        troops.push_back(Troop::of(pack, unit));
    }
    for (const MapPlace &place : map.places)
        places.push_back(grid().cellAt(placeOf(place)));
}

bool Scenario::countsFor(int place, int team) const
{
    return team != neutral && map.places[place].team.value_or(team) == team
           && (map.holdRounds > 0 || map.placeScore > 0);
}

} // namespace sefer::tactics
