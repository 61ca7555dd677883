#include "game/balance/matchodds.h"
#include "game/content/tacticschecks.h"
#include "game/tactics/tactics.h"
#include "game/tactics/trace.h"
#include "game/turns/computer.h"
#include "tests/game/tactics/drill.h"
#include "tests/support/maps.h"

using namespace sefer;
using namespace sefer::tactics;
using namespace sefer::testing;

namespace {

Behaviour treeOf(const QByteArray &nodes)
{
    return fromJson<Behaviour>(QJsonDocument::fromJson(R"({"id": "tree", "nodes": [)" + nodes + "]}").object());
}

// The first player's turn by that tree, in which the soldiers have that much health.
QString turnOf(Drill &drill, const QByteArray &nodes, const QList<int> &healths = {},
               std::vector<Decision> *decisions = nullptr)
{
    drill.pack.behaviours.add(treeOf(nodes));
    drill.map.players[0].behaviour = "tree";
    drill.begin();
    for (int id = 0; id < healths.size(); ++id)
        drill.soldier(id).health = healths[id];
    return Commander({viewOf(drill.position()), drill.position().scenario}).playTurn(decisions).join(' ');
}

} // namespace

class TestCommander : public QObject {
    Q_OBJECT

private slots:
    void eachNodeComesOutAsItSays_data()
    {
        QTest::addColumn<QByteArray>("nodes");
        QTest::addColumn<QString>("results"); // of each node: + for success, - for failure, . if it did not run
        const QByteArray yes = R"(, {"depth": 1, "type": "debug"})";
        const QByteArray no = R"(, {"depth": 1, "type": "random", "amount": 0})";
        const auto row = [](const char *name, const QByteArray &nodes, const QString &results) {
            QTest::newRow(name) << nodes << results;
        };
        row("sequence", R"({"type": "sequence"})" + yes + no + yes, "-+-.");
        row("whole sequence", R"({"type": "sequence"})" + yes + yes, "+++");
        row("selector", R"({"type": "selector"})" + no + yes + yes, "+-+.");
        row("failed selector", R"({"type": "selector"})" + no + no, "---");
        row("succeeder of failure", R"({"type": "succeeder"})" + no, "+-");
        row("succeeder of success", R"({"type": "succeeder"})" + yes, "++");
        row("inverter of failure", R"({"type": "inverter"})" + no, "+-");
        row("inverter of success", R"({"type": "inverter"})" + yes, "-+");
        row("certain", R"({"type": "random", "amount": 1})", "+");
        row("hurt", R"({"type": "health_below", "amount": 0.5})", "+");
        row("not so hurt", R"({"type": "health_below", "amount": 0.4})", "-");
        row("enemies", R"({"type": "enemies_in_range"})", "+");
        row("taken", R"({"type": "cell_taken", "column": 1})", "+");
        row("free", R"({"type": "cell_taken", "column": 3})", "-");
        row("off the map", R"({"type": "cell_taken", "row": 200})", "-");
        row("leader", R"({"type": "function", "function": "is_leader"})", "+");
        row("place", R"({"type": "function", "function": "on_place"})", "-");
        row("outnumbered", R"({"type": "function", "function": "outnumbered"})", "+");
        row("wounded", R"({"type": "function", "function": "ally_wounded"})", "+");
        row("no orders", R"({"type": "use_ability"})", "-");
    }

    void eachNodeComesOutAsItSays()
    {
        QFETCH(QByteArray, nodes);
        Drill drill({"....."}, {"foot 1 0,0 leader", "foot 2 1,0", "shot 2 2,0"});
        std::vector<Decision> decisions;
        QCOMPARE(turnOf(drill, nodes, {40}, &decisions), "end");
        QString results(std::ssize(treeOf(nodes).nodes), '.');
        for (const auto [node, result] : decisions.at(0).results.asKeyValueRange())
            results[node] = result ? '+' : '-';
        QTEST(results, "results");
    }

    void aDelayWaits()
    {
        Drill drill({"....."}, {"foot 1 0,0", "foot 2 4,0"});
        QCOMPARE(turnOf(drill, R"({"type": "delay", "amount": 1})"), "0,0-wait 0,0-wait end");
    }

    void theEvaluatorsChooseTheCell_data()
    {
        QTest::addColumn<QJsonObject>("weights");
        QTest::addColumn<QString>("cell");
        QTest::newRow("dealt") << QJsonObject{{"dealt", 1}} << "6,0";
        QTest::newRow("received") << QJsonObject{{"received", -1}, {"distance", -0.1}} << "2,0";
        QTest::newRow("distance") << QJsonObject{{"distance", 1}, {"received", -1}} << "0,0";
        QTest::newRow("objective") << QJsonObject{{"objective", 1}} << "1,0";
    }

    void theEvaluatorsChooseTheCell()
    {
        QFETCH(QJsonObject, weights);
        QFETCH(QString, cell);
        for (const char *key : {"dealt", "received", "distance", "objective", "advance"})
            weights[key] = weights.value(key).toDouble();
        weights["type"] = "move";
        Drill drill({"........"}, {"foot 1 3,0", "foot 2 7,0"}, R"({"places": [{"column": 1}]})");
        QCOMPARE(turnOf(drill, QJsonDocument(weights).toJson()), "3,0-move-" + cell + " end");
    }

    void theEvaluatorsChooseTheTarget()
    {
        Drill drill({"f.."}, {"foot 1 1,0", "foot 2 0,0", "foot 2 2,0"});
        QCOMPARE(turnOf(drill, R"({"type": "attack", "damage": 0})", {100, 50}), "1,0-attack-0,0 end");
        QCOMPARE(turnOf(drill, R"({"type": "attack", "wounds": 0})", {100, 50}), "1,0-attack-2,0 end");
    }

    void aLeaderOrAPlacesHolderIsPreferred()
    {
        for (Drill drill :
             {Drill({"..."}, {"foot 1 1,0", "foot 2 0,0", "foot 2 2,0 leader"}),
              Drill({"..."}, {"foot 1 1,0", "foot 2 0,0", "foot 2 2,0"}, R"({"places": [{"column": 2}]})")})
            QCOMPARE(turnOf(drill, R"({"type": "attack"})", {100, 90}), "1,0-attack-2,0 end");
    }

    void anOrderSparesFriendsAndHealsTheHurt()
    {
        Drill drill({"......"}, {"sapper 1 0,0", "foot 1 1,0", "foot 2 2,0"});
        QCOMPARE(turnOf(drill, R"({"type": "use_ability", "ability": "pot"})"), "0,0-@bag-@pot-3,0 end");
        QCOMPARE(turnOf(drill, R"({"type": "use_ability", "ability": "salve"})"), "end");
        QCOMPARE(turnOf(drill, R"({"type": "use_ability", "ability": "salve"})", {100, 20}), "0,0-@bag-@salve-1,0 end");
    }

    void unitsActInTheChosenOrder()
    {
        Drill drill({"........"}, {"foot 1 0,0", "foot 1 1,0", "shot 1 2,0", "foot 1 3,0", "foot 2 7,0"});
        for (const auto &[order, first] : {std::pair(UnitOrder::AsPlaced, "0,0"),
                                           {UnitOrder::WoundedFirst, "1,0"},
                                           {UnitOrder::RangedFirst, "2,0"},
                                           {UnitOrder::NearestFirst, "3,0"}}) {
            drill.map.players[0].unitOrder = order;
            QCOMPARE(turnOf(drill, R"({"type": "delay"})", {100, 50}).left(3), first);
        }
    }

    void aMisshapenTreeIsNamed()
    {
        const auto faultOf = [](const QByteArray &nodes) {
            const Problems problems = checkTree(builtInPack(), treeOf(nodes));
            return problems.empty() ? QString() : problems[0].field + ": " + problems[0].message;
        };
        QCOMPARE(faultOf(R"({"type": "sequence"})"), "nodes[0]: This kind of node needs a child.");
        QCOMPARE(faultOf(R"({"type": "move"}, {"depth": 1, "type": "move"})"),
                 "nodes[0]: This kind of node has no children.");
        QCOMPARE(faultOf(R"({"type": "inverter"}, {"depth": 1, "type": "move"}, {"depth": 1, "type": "move"})"),
                 "nodes[0]: This kind of node has exactly one child.");
        QVERIFY(faultOf(R"({"type": "sequence"}, {"depth": 2, "type": "move"})")
                    .startsWith("nodes[1]: Only the first node"));
        QCOMPARE(faultOf(R"({"type": "random", "amount": 50})"),
                 "nodes[0].amount: This is a share, so it is at most 1.");
    }

    void theDefaultTreeBeatsARandomMover()
    {
        const double share = winsAgainstChance(200);
        QVERIFY2(share >= 0.95, qPrintable(QString::number(share)));
    }

    void aTraceIsOfTheMovesThatWereMade()
    {
        turns::Match match = matchOn(evenSkirmish(GridKind::Hexagonal, 16, 5, 1), Skirmish::mapId);
        for (int turn = 0; turn < 4; ++turn)
            turns::playComputer(match);
        const Trace trace = traceOf(match.terms(), match.played());
        QStringList made;
        QStringList traced;
        for (const turns::Entry &entry : match.played())
            made.append(entry.command);
        for (const Decision &decision : trace.decisions) {
            if (decision.chosenCell != nowhere && decision.chosenCell != decision.from)
                traced.append(trace.scenario->grid().nameOf(decision.from) + "-move-"
                              + trace.scenario->grid().nameOf(decision.chosenCell));
        }
        QVERIFY(traced.size() > 10);
        QCOMPARE(traced, made.filter("-move-"));
    }

    void oddsAreTheSameOnAnyNumberOfThreads()
    {
        const turns::Terms terms = matchOn(evenSkirmish(GridKind::Square, 12, 4, 2), Skirmish::mapId).terms();
        const MatchOdds odds = oddsOf(rules(), terms, {12, 5, 1});
        QCOMPARE(odds.wins[0] + odds.wins[1] + odds.draws, 12);
        QVERIFY(odds == oddsOf(rules(), terms, {12, 5, 3}));
    }
};

QTEST_GUILESS_MAIN(TestCommander)
#include "tst_commander.moc"
