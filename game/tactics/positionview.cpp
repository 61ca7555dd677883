#include "game/content/schemabuilder.h"
#include "game/tactics/position.h"

#include <QJsonArray>

namespace sefer::tactics {
namespace {

// A view is made after every command, so the soldiers lie in one list of numbers, not in an object each.
enum Number { TroopIndex, Seat, Column, Row, Health, Moves, Actions, Flags, NumberCount };
enum Flag { Active = 1, Leader = 2, Summoned = 4 };

QJsonArray arrayOf(std::span<const int> numbers)
{
    QJsonArray array;
    std::ranges::copy(numbers, std::back_inserter(array));
    return array;
}

} // namespace

QJsonObject viewOf(const Position &position)
{
    QJsonArray soldiers;
    QJsonArray conditions;
    QJsonArray uses;
    for (int id = 0; const Soldier &soldier : position.soldiers) {
        const QPoint place = position.grid().placeOf(soldier.cell);
        const int flags =
            (soldier.active ? Active : 0) | (soldier.leader ? Leader : 0) | (soldier.summoned ? Summoned : 0);
        for (const int number :
             {soldier.troop, soldier.seat, place.x(), place.y(), soldier.health, soldier.moves, soldier.actions, flags})
            soldiers.append(number);
        for (const Condition &condition : soldier.conditions)
            conditions.append(
                QJsonArray{id, Codec<EffectKind>::write(condition.kind), condition.amount, condition.turns});
        for (const Use &use : soldier.uses)
            uses.append(QJsonArray{id, use.order, use.rest, use.count});
        ++id;
    }
    QJsonArray holds;
    for (const Hold &hold : position.holds)
        holds.append(QJsonArray{hold.team, hold.rounds, hold.lastRound});
    return {{"round", position.round},
            {"turn", position.turn},
            {"seat", position.seat},
            {"waiting", arrayOf(position.waiting)},
            {"scores", arrayOf(position.scores)},
            {"holds", holds},
            {"soldiers", soldiers},
            {"conditions", conditions},
            {"uses", uses}};
}

Position positionFrom(std::shared_ptr<const Scenario> scenario, const QJsonObject &view)
{
    Position position(std::move(scenario));
    position.round = view["round"].toInt();
    position.turn = view["turn"].toInt();
    position.seat = view["seat"].toInt();
    Codec<std::vector<int>>::read(view["waiting"], position.waiting);
    for (int team = 0; int &score : position.scores)
        score = view["scores"][team++].toInt();
    for (int place = 0; Hold &hold : position.holds) {
        const QJsonValue numbers = view["holds"][place++];
        hold = {numbers[0].toInt(), numbers[1].toInt(), numbers[2].toInt()};
    }
    const QJsonArray soldiers = view["soldiers"].toArray();
    for (qsizetype first = 0; first < soldiers.size(); first += NumberCount) {
        const auto number = [&](Number which) { return soldiers[first + which].toInt(); };
        position.add({.troop = number(TroopIndex),
                      .seat = number(Seat),
                      .cell = position.grid().cellAt({number(Column), number(Row)}),
                      .health = number(Health),
                      .moves = number(Moves),
                      .actions = number(Actions),
                      .active = (number(Flags) & Active) != 0,
                      .leader = (number(Flags) & Leader) != 0,
                      .summoned = (number(Flags) & Summoned) != 0});
    }
    for (const auto &entry : view["conditions"].toArray()) {
        const QJsonArray parts = entry.toArray();
        Condition condition{.amount = parts[2].toInt(), .turns = parts[3].toInt()};
        Codec<EffectKind>::read(parts[1], condition.kind);
        position.soldiers.at(parts[0].toInt()).conditions.push_back(condition);
    }
    for (const auto &entry : view["uses"].toArray()) {
        const QJsonArray parts = entry.toArray();
        position.soldiers.at(parts[0].toInt()).uses.push_back({parts[1].toInt(), parts[2].toInt(), parts[3].toInt()});
    }
    return position;
}

} // namespace sefer::tactics
