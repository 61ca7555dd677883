#pragma once

#include "game/tactics/rounds.h"
#include "tests/support/packs.h"

#include <QTest>

namespace sefer::testing {

/// A pack with round numbers, and a match on a map of it that is drawn as text. In the rows, "." is grass, "f" a
/// wood, "#" a wall and "~" water.
struct Drill {
    /// A unit is as "foot 1 2,0": its kind, its owner and its cell, with " leader" after it if it is one.
    Drill(const QStringList &rows, const QStringList &units, const QByteArray &more = "{}")
        : pack(smallPack())
    {
        add(pack.terrains,
            R"([{"id": "grass"}, {"id": "wood", "cost": 2, "horse_cost": 0, "wing_cost": 1, "defence": 10},
            {"id": "wall", "obstacle": true, "wing_cost": 1}, {"id": "water", "obstacle": true, "swim_cost": 1}])");
        add(pack.abilities, R"([
            {"id": "pot", "trigger": "order", "shape": "blast", "affects": "everyone", "reach": 1, "aim_range": 3,
             "cooldown": 2, "effects": [{"kind": "damage", "amount": 2}]},
            {"id": "salve", "trigger": "order", "affects": "allies", "cooldown": 0, "uses": 1, "effects": [{"kind": "heal", "amount": 0.5}]},
            {"id": "shove", "trigger": "order", "cooldown": 0,
             "effects": [{"kind": "knockback", "amount": 2}, {"kind": "stun", "duration": 1}]},
            {"id": "bag", "trigger": "order", "cooldown": 0, "choices": ["pot", "salve", "shove"]}])");
        const Unit model = pack.units.at("sword");
        for (const auto &[id, gait] : {std::pair("foot", Gait::Foot),
                                       {"rider", Gait::Horse},
                                       {"bird", Gait::Wing},
                                       {"fish", Gait::Swim},
                                       {"shot", Gait::Foot},
                                       {"sapper", Gait::Foot},
                                       {"quick", Gait::Foot}}) {
            Unit unit = model;
            unit.id = id;
            unit.file.clear();
            unit.gait = gait;
            unit.health = 100;
            unit.attack = 30;
            unit.defence = 5;
            unit.movementPoints = 3;
            unit.cellRange = unit.id == "shot" ? 3 : 1;
            unit.actionPoints = unit.id == "quick" ? 2 : 1;
            unit.initiative = unit.id == "quick" ? 9 : 1;
            unit.abilities = unit.id == "sapper" ? QStringList{"bag"} : QStringList();
            pack.units.add(unit);
        }
        map = fromJson<Map>(QJsonDocument::fromJson(more).object());
        map.id = "drill";
        map.legend = {{".", "grass"}, {"f", "wood"}, {"#", "wall"}, {"~", "water"}};
        map.rows = rows;
        map.players.resize(std::max<size_t>(map.players.size(), 2));
        for (const QString &text : units) {
            const QStringList words = QString(text).replace(',', ' ').split(' ');
            map.units.push_back({words[0], words[1].toInt(), words[2].toInt(), words[3].toInt(), words.size() > 4});
        }
        begin();
    }

    void begin()
    {
        pack.maps.add(map);
        now = tactics::openingOf(std::make_shared<const tactics::Scenario>(pack, map.id));
    }

    /// Why it is refused; empty if it is played.
    QString attempt(const QString &command)
    {
        const Result<tactics::Action> action = actionOf(position(), command);
        const Result<> checked =
            action.and_then([this](const tactics::Action &meant) { return check(position(), meant); });
        if (checked)
            perform(position(), *action);
        return checked ? QString() : checked.error();
    }

    /// With spaces between them.
    void play(const QString &commands)
    {
        for (const QString &command : commands.split(' '))
            QCOMPARE(command + attempt(command), command);
    }

    tactics::Position &position() { return now.value(); }
    tactics::Soldier &soldier(int id) { return position().soldiers.at(id); }
    QString cellOf(int id) { return position().grid().nameOf(soldier(id).cell); }

    /// As "1+3 leader"; empty while the match goes on.
    QString result()
    {
        QStringList winners;
        const turns::Outcome outcome = position().outcome.value_or(turns::Outcome());
        for (int seat = 0; seat < maxPlayers; ++seat) {
            if (outcome.winners.test(seat))
                winners.append(QString::number(seat + 1));
        }
        return (winners.join('+') + ' ' + outcome.reason).trimmed();
    }

    Pack pack;
    Map map;
    std::optional<tactics::Position> now;
};

} // namespace sefer::testing
