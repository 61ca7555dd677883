#include "game/content/tacticschecks.h"
#include "game/tactics/tactics.h"
#include "game/turns/computer.h"
#include "tests/game/tactics/drill.h"
#include "tests/support/maps.h"

using namespace sefer;
using namespace sefer::tactics;
using namespace sefer::testing;

class TestTacticsRules : public QObject {
    Q_OBJECT

private slots:
    void terrainDecidesWhoGoesWhere_data()
    {
        QTest::addColumn<QString>("unit");
        QTest::addColumn<QString>("row");
        QTest::addColumn<int>("farthest");
        QTest::newRow("grass") << "foot" << "......" << 3;
        QTest::newRow("a wood costs two") << "foot" << ".f...." << 2;
        QTest::newRow("no rider enters it") << "rider" << "..f..." << 1;
        QTest::newRow("a wall") << "foot" << ".#...." << 0;
        QTest::newRow("over both") << "bird" << ".#f..." << 3;
        QTest::newRow("water") << "bird" << "..~..." << 1;
        QTest::newRow("through it") << "fish" << ".~~#.." << 2;
        QTest::newRow("no cell") << "bird" << ".. ..." << 1;
    }

    void terrainDecidesWhoGoesWhere()
    {
        QFETCH(QString, unit);
        QFETCH(QString, row);
        Drill drill({row}, {unit + " 1 0,0", "foot 2 5,0"});
        QTEST(int(reachOf(drill.position(), 0, 3).size()) - 1, "farthest");
    }

    void movementIsSpentAndUnitsBlockIt()
    {
        Drill drill({"......", "......"}, {"foot 1 0,0", "foot 1 1,0", "foot 2 5,1"});
        QCOMPARE(drill.attempt("0,0-move-1,0"), "That cell is taken.");
        QCOMPARE(drill.attempt("0,0-move-2,0"), "That is too far for this turn.");
        QCOMPARE(drill.attempt("5,1-move-4,1"), "It is not this unit’s turn.");
        QCOMPARE(drill.attempt("3,0-move-4,0"), "No unit can do “3,0-move-4,0”.");
        drill.play("0,0-move-1,1 1,1-move-2,1");
        QCOMPARE(drill.attempt("2,1-move-3,1"), "That is too far for this turn.");
        drill.play("end end 2,1-move-4,0");
    }

    void aHexagonHasSixNeighbours()
    {
        Drill drill({"...", "...", "..."}, {"foot 1 1,1", "foot 2 2,0", "foot 2 0,0"}, R"({"grid": "hexagonal"})");
        QCOMPARE(drill.attempt("1,1-attack-0,0"), "That is out of range.");
        drill.play("1,1-attack-2,0");
    }

    void damageIsAttackLessDefenceAndCover()
    {
        Drill drill({"...f.", "....."}, {"shot 1 0,0", "quick 1 3,1", "foot 2 3,0", "foot 2 4,1"});
        QCOMPARE(drill.attempt("0,0-attack-4,1"), "That is out of range.");
        QCOMPARE(drill.attempt("3,1-attack-0,0"), "There is no enemy there.");
        drill.play("0,0-attack-3,0 3,1-attack-4,1 3,1-move-2,0 2,0-attack-3,0");
        QCOMPARE(std::pair(drill.soldier(2).health, drill.soldier(3).health), std::pair(70, 75));
        QCOMPARE(drill.attempt("2,0-attack-3,0"), "This unit has too few action points left.");
        QVERIFY(isFinished(drill.position(), 0) && isFinished(drill.position(), 1));
    }

    void aBlastHitsFriendsAndThenRests()
    {
        Drill drill({".....", "....."}, {"sapper 1 0,0", "foot 1 2,0", "foot 2 3,0", "foot 2 4,1"});
        QVERIFY2(!drill.attempt("0,0-@bag-0,0").isEmpty(), "a compound order only opens its choices");
        drill.play("0,0-@bag-@pot-3,0");
        QCOMPARE((QList{drill.soldier(1).health, drill.soldier(2).health, drill.soldier(3).health}),
                 (QList{45, 45, 100}));
        drill.play("end end");
        QVERIFY(drill.attempt("0,0-@bag-@pot-3,0").startsWith("This order is ready in 1 turn"));
        drill.play("end end 0,0-@bag-@pot-3,0");
        QVERIFY(!drill.soldier(1).isAlive() && !drill.soldier(2).isAlive());
        QCOMPARE(drill.position().scores[1], 1);
    }

    void aHealStopsAtFullHealthAndIsUsedUp()
    {
        Drill drill({"..."}, {"sapper 1 0,0", "foot 1 1,0", "foot 2 2,0"});
        drill.play("end 2,0-attack-1,0 end 0,0-@bag-@salve-1,0");
        QCOMPARE(drill.soldier(1).health, 100);
        drill.play("end end");
        QCOMPARE(drill.attempt("0,0-@bag-@salve-1,0"), "This order has no uses left.");
    }

    void aPushStopsAtAWallAndAStunTakesOneTurn()
    {
        Drill drill({"...#"}, {"sapper 1 0,0", "foot 2 1,0"});
        drill.play("0,0-@bag-@shove-1,0 end");
        QCOMPARE(drill.cellOf(1), "2,0");
        QVERIFY(isFinished(drill.position(), 1));
        drill.play("end end 2,0-move-1,0");
    }

    void byInitiativeTheQuickestGoFirst()
    {
        Drill drill({"......"}, {"foot 1 0,0", "foot 1 1,0", "foot 2 4,0", "quick 2 5,0"},
                    R"({"turn_order": "by_initiative"})");
        QList<int> order;
        for (int turn = 0; turn < 6; ++turn) {
            const std::vector<Soldier> &soldiers = drill.position().soldiers;
            QCOMPARE(std::ranges::count(soldiers, true, &Soldier::active), 1);
            order.append(int(std::ranges::find(soldiers, true, &Soldier::active) - soldiers.begin()));
            drill.play("end");
        }
        QCOMPARE(order, (QList{3, 0, 2, 1, 3, 2}));
        QCOMPARE(drill.position().round, 2);
    }

    void aNeutralStrikesAtTheRoundsEndAndDecidesNothing()
    {
        Drill drill({"....."}, {"foot 1 1,0", "foot 2 2,0", "foot 0 0,0"});
        drill.soldier(1).health = 30;
        drill.play("1,0-attack-2,0 end end");
        QCOMPARE(drill.soldier(0).health, 75);
        drill.play("1,0-attack-2,0");
        QCOMPARE(drill.result(), "1 last_standing");
    }

    void aTeamWinsTogetherWhenTheEnemysLeaderFalls()
    {
        Drill drill({"......"}, {"foot 1 1,0", "foot 2 2,0 leader", "foot 2 5,0", "foot 3 0,0"},
                    R"({"last_standing": false, "players": [{}, {}, {"team": 1}]})");
        QCOMPARE(drill.attempt("1,0-attack-0,0"), "There is no enemy there.");
        drill.soldier(1).health = 25;
        drill.play("1,0-attack-2,0");
        QCOMPARE(drill.result(), "1+3 leader");
    }

    void aMatchEndsAsItsMapSays_data()
    {
        QTest::addColumn<QByteArray>("terms");
        QTest::addColumn<int>("turns");
        QTest::addColumn<QString>("result");
        const QByteArray place = R"("places": [{"column": 1}], )";
        QTest::newRow("even") << QByteArray(R"("round_limit": 3)") << 6 << "limit_even";
        QTest::newRow("lasting") << place + R"("round_limit": 3, "limit_winner": 2)" << 6 << "2 lasted";
        QTest::newRow("ahead") << place + R"("round_limit": 3)" << 6 << "1 limit_score";
        QTest::newRow("holding") << place + R"("hold_rounds": 2)" << 4 << "1 hold";
        QTest::newRow("score") << place + R"("score_to_win": 10, "place_score": 4)" << 6 << "1 score";
        QTest::newRow("the first of two") << place + R"("hold_rounds": 3, "score_to_win": 1)" << 2 << "1 score";
        QTest::newRow("the enemy's place")
            << QByteArray(R"("places": [{"column": 1, "team": 2}], "hold_rounds": 1, "round_limit": 4)") << 8
            << "limit_even";
    }

    void aMatchEndsAsItsMapSays()
    {
        QFETCH(QByteArray, terms);
        Drill drill({"......"}, {"foot 1 0,0", "foot 2 5,0"}, '{' + terms + '}');
        drill.play("0,0-move-1,0");
        int turns = 0;
        for (; drill.result().isEmpty(); ++turns)
            drill.play("end");
        QTEST(turns, "turns");
        QTEST(drill.result(), "result");
    }

    void aMapsFaultsAreNamed()
    {
        const auto faultsOf = [](const std::function<void(Map &)> &spoil) {
            Drill drill({"...#.", "...##"}, {"foot 1 0,0", "foot 2 2,0"});
            spoil(drill.map);
            QStringList lines;
            for (const Problem &problem : checkMap(drill.pack, drill.map))
                lines.append(problem.field + ": " + problem.message);
            return lines.join('\n');
        };
        QCOMPARE(faultsOf([](Map &) { }), "");
        QCOMPARE(faultsOf([](Map &map) { map.units.pop_back(); }), "players[1]: Player 2 has no units.");
        QCOMPARE(faultsOf([](Map &map) { map.places = {{4, 0, 1}}; }),
                 "places[0]: No unit of team 1 can reach this place.");
        QCOMPARE(faultsOf([](Map &map) { map.places = {{4, 0, 1}}, map.units[0].unit = "bird"; }), "");
        QVERIFY(faultsOf([](Map &map) {
                    map.units[1].column = 4;
                }).contains("units[1]: No unit of team 1 can get next to this one."));
        QCOMPARE(faultsOf([](Map &map) { map.units[1].column = 3; }), "units[1]: “foot” cannot stand on “wall”.");
        QCOMPARE(faultsOf([](Map &map) { map.units[1].column = 0; }),
                 "units[1]: An earlier entry is on the same cell, 0,0.");
        QVERIFY(faultsOf([](Map &map) { map.scoreToWin = 999; }).contains("worth only"));
        QCOMPARE(faultsOf([](Map &map) { map.units[1].row = 9; }), "units[1]: The map has no cell there.");
        QCOMPARE(faultsOf([](Map &map) { map.rows[1] = "..ş"; }), "rows[1]: “ş” is not in the legend.");
        QCOMPARE(faultsOf([](Map &map) { map.rows[1].fill('.', 257); }), "rows: A map is at most 256 cells a side.");
        QCOMPARE(faultsOf([](Map &map) { map.players[1].team = 1; }), "players: All the players are in one team.");
        QCOMPARE(faultsOf([](Map &map) { map.holdRounds = 2; }), "hold_rounds: The map has no place to hold.");
    }

    void theScenariosUseBothGridsAndEveryEnding()
    {
        const std::vector<const Map *> maps = mapsOf(builtInPack());
        QCOMPARE(maps.size(), 10);
        QVERIFY(maps.front()->tutorial);
        QSet<QString> seen;
        for (const Map *map : maps) {
            seen << keyOf(map->grid) << keyOf(map->turnOrder);
            for (int seed = 1; seed <= 8; ++seed) {
                turns::Match match = matchOn(builtInPack(), map->id, seed);
                turns::playComputers(match);
                seen << match.outcome().value().reason;
            }
        }
        for (const char *wanted : {"square", "hexagonal", "by_player", "by_initiative", "last_standing", "leader",
                                   "hold", "score", "lasted", "limit_score"})
            QVERIFY2(seen.contains(wanted), wanted);
    }

    // Any legal command is taken, the view holds the whole position, and going back restores it.
    void randomMatchesKeepTheirInvariants()
    {
        Random random{3};
        for (const Map *map : mapsOf(builtInPack())) {
            turns::Match match = matchOn(builtInPack(), map->id);
            const auto scenario = std::static_pointer_cast<const Scenario>(match.constants());
            Position followed = openingOf(scenario);
            std::vector<QJsonObject> views;
            while (!match.outcome() && views.size() < 300) {
                const int seat = match.nextToAct(false).value();
                views.push_back(match.view(seat));
                QCOMPARE(views.back(), viewOf(followed));
                Position read = positionFrom(scenario, views.back());
                QVERIFY(read.soldiers == followed.soldiers && read.occupants == followed.occupants
                        && read.holds == followed.holds);
                for (int id = 0; const Soldier &soldier : read.soldiers) {
                    QVERIFY(soldier.health >= 0 && soldier.health <= read.troopOf(id).health && soldier.moves >= 0
                            && soldier.actions >= 0);
                    QVERIFY(!soldier.isAlive()
                            || (read.occupants[soldier.cell] == id && read.costsOf(id)[soldier.cell] > 0));
                    ++id;
                }
                // Moves far outnumber the rest, so the computer brings the armies together.
                const QStringList legal = match.legal(seat);
                const QString command =
                    random.below(3) == 0 ? legal[qsizetype(random.below(legal.size()))]
                                         : rules().think(match.questionFor(seat, turns::Player::Regular)).constFirst();
                QVERIFY2(legal.contains(command) && match.play(seat, command), qPrintable(map->id + ' ' + command));
                perform(followed, actionOf(followed, command).value());
            }
            const int earlier = int(random.below(views.size()));
            match.seek(earlier);
            QCOMPARE(match.view(0), views[earlier]);
        }
    }

    void aSkirmishIsValidAndEvenAtAnySize()
    {
        for (int seed = 0; seed < 24; ++seed) {
            Skirmish skirmish{
                GridKind(seed % 2), seed == 0 ? maxMapSide : 8 + seed, 1 + seed % 12, {}, std::uint64_t(seed)};
            for (int seat = 0; seat < 2 + seed % 7; ++seat)
                skirmish.players.push_back({seat + 1, seed % 3 == 1});
            const Pack pack = withSkirmish(builtInPack(), skirmish).value();
            const Map &map = pack.maps.at(Skirmish::mapId);
            const Problems problems = checkMap(pack, map);
            QVERIFY2(problems.empty(),
                     qPrintable(QString::number(seed) + (problems.empty() ? QString() : problems[0].message)));
            for (int owner = 1; owner <= std::ssize(skirmish.players); ++owner)
                QCOMPARE(std::ranges::count(map.units, owner, &MapUnit::owner), skirmish.soldiers);
        }
    }
};

QTEST_GUILESS_MAIN(TestTacticsRules)
#include "tst_tacticsrules.moc"
