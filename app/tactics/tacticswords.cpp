#include "app/tactics/tacticswords.h"

#include "app/platform/language.h"
#include "app/play/descriptions.h"
#include "game/battle/phrases.h"
#include "game/figures/palette.h"
#include "game/tactics/tactics.h"

#include <ranges>

namespace sefer {
namespace {

using namespace tactics;

QString number(int value)
{
    return QLocale().toString(value);
}

QString outOf(int left, int whole)
{
    return number(left) + " / " + number(whole);
}

QString describeCondition(const Condition &condition)
{
    const QString share = percentText(condition.amount / 100.0);
    switch (condition.kind) {
    case EffectKind::Shield:
        //: A unit's condition. %1 is a number.
        return TacticsWords::tr("Shield %1").arg(number(condition.amount));
    case EffectKind::Burn:
        //: A unit's condition. %1 is a number.
        return TacticsWords::tr("Loses %1 health a turn").arg(number(condition.amount));
    case EffectKind::Slow:
    case EffectKind::Haste:
        //: A unit's condition. %1 is a percentage with its sign.
        return TacticsWords::tr("Movement %1").arg(withSign(condition.kind == EffectKind::Slow ? -1 : 1, share));
    case EffectKind::Might:
        //: A unit's condition. %1 is a percentage with its sign.
        return TacticsWords::tr("Attack %1").arg(withSign(1, share));
    default:
        return TacticsWords::tr("Stunned");
    }
}

StatLine lineOf(const char *icon, const QString &label, int value, int own)
{
    const int change = value - own;
    return {icon, label, number(value), change == 0 ? QString() : withSign(change, number(std::abs(change))),
            change > 0};
}

} // namespace

QString nameOfSoldier(const Position &position, int id)
{
    return nameOf(position.scenario->pack.units, *position.troopOf(id).unit);
}

Tip describeSoldier(const Position &position, int id)
{
    const Soldier &soldier = position.soldiers[id];
    const Troop &troop = position.troopOf(id);
    const std::array gaits{QString(), TacticsWords::tr("Rides"), TacticsWords::tr("Flies"), TacticsWords::tr("Swims")};
    QStringList facts{soldier.seat == none ? TacticsWords::tr("Neutral") : rules().seatName(soldier.seat),
                      soldier.leader ? TacticsWords::tr("Leader") : QString(), gaits.at(size_t(troop.unit->gait))};
    facts.removeAll(QString());
    QStringList conditions;
    std::ranges::transform(soldier.conditions, std::back_inserter(conditions), describeCondition);
    const int moves = soldier.seat == none ? 0 : position.fullMovesOf(id);
    Tip tip{.title = nameOfSoldier(position, id),
            .subtitle = facts.join(" · "),
            .lines = {{"stat-health", TacticsWords::tr("Health"), outOf(soldier.health, troop.health)},
                      //: A noun: a unit's strength.
                      lineOf("stat-damage", TacticsWords::tr("Attack"), position.attackOf(id), troop.attack),
                      lineOf("stat-armour", TacticsWords::tr("Defence"), position.defenceOf(id, soldier.cell),
                             troop.defence),
                      {"stat-range", TacticsWords::tr("Range"), number(troop.range)},
                      {"stat-moves", TacticsWords::tr("Movement"),
                       soldier.active ? outOf(soldier.moves, moves) : number(moves)},
                      {"stat-actions", TacticsWords::tr("Actions"),
                       soldier.active ? outOf(soldier.actions, troop.actions) : number(troop.actions)}},
            .note = conditions.join(" · ")};
    if (position.scenario->map.turnOrder == TurnOrder::ByInitiative)
        tip.lines.append({"stat-speed", TacticsWords::tr("Initiative"), number(troop.initiative)});
    return tip;
}

QString describeCell(const Position &position, int cell, int id)
{
    const Scenario &scenario = *position.scenario;
    const Terrain *terrain = scenario.ground.at(cell);
    if (!terrain)
        return {};
    const int cost = costOf(*terrain, id == none ? Gait::Foot : position.troopOf(id).unit->gait);
    //: %1 is the movement points that it takes to enter a cell.
    const QString price = TacticsWords::tr("Cost %1").arg(cost);
    QStringList facts{nameOf(scenario.pack.terrains, *terrain), cost == 0 ? TacticsWords::tr("Impassable") : price};
    if (terrain->defence != 0)
        //: %1 is a number with its sign.
        facts.append(
            TacticsWords::tr("Defence %1").arg(withSign(terrain->defence, number(std::abs(terrain->defence)))));
    if (const auto place = std::ranges::find(scenario.places, cell) - scenario.places.begin();
        place < std::ssize(scenario.places)) {
        if (const std::optional<int> team = scenario.map.places[place].team)
            //: %1 is a team's number.
            facts.append(TacticsWords::tr("Team %1’s goal").arg(*team));
        if (const int rounds = position.holds[place].rounds; rounds > 0)
            facts.append(TacticsWords::tr("Held for %n round(s)", nullptr, rounds));
    }
    return facts.join(" · ");
}

OrderInfo describeOrder(const Pack &pack, const Position &position, int id, int order)
{
    const Ability &ability = *position.troopOf(id).orders[order].ability;
    const Trait trait = describeAbility(pack, ability);
    const QString fault = whyNotOrder(position, id, order);
    return {.order = order,
            .key = ability.id,
            .picture = trait.picture,
            .tip = {.title = trait.name, .text = trait.text, .note = fault},
            .rest = position.soldiers[id].useOf(order).rest,
            .ready = fault.isEmpty()};
}

QString describeForecast(const Position &position, const std::vector<Touch> &touches)
{
    constexpr size_t mostNamed = 5;
    QStringList parts;
    for (const Touch &touch : std::span(touches).first(std::min(touches.size(), mostNamed))) {
        const int before = position.soldiers[touch.soldier].health;
        const QString name = nameOfSoldier(position, touch.soldier);
        const QString change = withSign(touch.health, number(std::abs(touch.health)));
        if (touch.health == 0)
            parts.append(name);
        else if (before + touch.health == 0)
            //: A forecast. %1 is a unit's name, and %2 the health that it would lose, with its sign.
            parts.append(TacticsWords::tr("%1 %2, and falls").arg(name, change));
        else
            //: A forecast. %1 is a unit's name, %2 the change in its health, and %3 its health afterwards.
            parts.append(TacticsWords::tr("%1 %2, to %3").arg(name, change, number(before + touch.health)));
    }
    return parts.join(" · ") + (touches.size() > mostNamed ? " …" : "");
}

QString describeQueue(const Position &position)
{
    constexpr int mostNamed = 2;
    QStringList names;
    for (auto id = position.waiting.rbegin();
         position.scenario->map.turnOrder == TurnOrder::ByInitiative && id != position.waiting.rend(); ++id) {
        if (position.soldiers[*id].isAlive() && names.size() < mostNamed)
            names.append(nameOfSoldier(position, *id) + " (" + rules().seatName(position.soldiers[*id].seat) + ')');
    }
    //: %1 is a list of units, in the order of their turns.
    return names.isEmpty() ? QString() : TacticsWords::tr("Next: %1").arg(names.join(", "));
}

SideInfo describeSide(const Map &map, int seat, turns::Player player)
{
    return {.name = rules().seatName(seat),
            .colour = palette::owners.at(seat + 1),
            .team = map.teamOf(seat + 1),
            .player = int(player)};
}

QList<RecapLine> recapOf(const turns::Match &match, int seat)
{
    QList<RecapLine> lines;
    const std::span played = match.played();
    for (const turns::Entry &entry : played | std::views::reverse) {
        const turns::Events &events = entry.effects.events;
        const bool ends = events.front().type == keyOf(Deed::Ended);
        // The end of a turn is news only if someone was hurt in it, by a neutral or by a burn.
        const bool hurts = std::ranges::contains(events, keyOf(Deed::Struck), &turns::Event::type);
        if (ends ? hurts : entry.seat != seat)
            lines.prepend({palette::owners.at(ends ? neutral : entry.seat + 1), ends ? none : entry.seat,
                           match.describe(entry, seat)});
        if (ends && entry.seat == seat)
            break;
    }
    return lines;
}

} // namespace sefer
