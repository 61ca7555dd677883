#include "game/balance/findings.h"
#include "game/balance/generator.h"
#include "game/balance/patterns.h"
#include "game/campaign/progress.h"
#include "game/content/packdiff.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

// Through files, as the editor and the command line do it.
Generated generate(LivePack &live, int levels, int seed = 1)
{
    Pack pack = live.pack();
    pack.rules.plan.levels = levels;
    pack.rules.plan.seed = seed;
    Generated generated = generateCampaign(pack).value();
    live.apply(changesFor(live, generated.pack));
    return generated;
}

// The built-in units and items, without levels.
LivePack blank()
{
    Pack pack = firstChapters(0);
    return LivePack({filesOf(pack)});
}

QString drawn(Pattern pattern, int blades, int bows)
{
    const Pack pack = smallPack();
    std::vector<const Unit *> units(blades, pack.units.find("sword"));
    units.insert(units.begin(), bows, pack.units.find("bow"));
    QStringList rows(boardSize, "....");
    for (const Placement &enemy : arrange(units, pattern, 3.5, 1))
        rows[*enemy.row][*enemy.column - firstEnemyColumn] = enemy.unit[0];
    return rows.join(' ');
}

} // namespace

class TestGenerator : public QObject {
    Q_OBJECT

private slots:
    void namesTheUnitsThatNoLevelBrings()
    {
        LivePack live({filesOf(builtInPack())});
        QVERIFY(!generate(live, 250).summary().contains("No level has"));
        QVERIFY(generate(live, 20).summary().contains(builtInPack().rules.plan.bosses.constFirst()));
    }

    void makesAValidCampaignOfAnySize_data()
    {
        QTest::addColumn<int>("levels");
        for (const int levels : {1, 2, 26, 5000})
            QTest::addRow("%d", levels) << levels;
    }

    void makesAValidCampaignOfAnySize()
    {
        QFETCH(int, levels);
        LivePack live = blank();
        QCOMPARE(generate(live, levels).added, levels);
        QVERIFY(live.problems().empty());
        const Pack &pack = live.pack();
        const std::vector<Stage> stages = stagesOf(pack);
        QCOMPARE(int(stages.size()), levels);
        QCOMPARE(pack.chapters.size(), (levels + 24) / 25);
        for (const Stage &stage : stages)
            QCOMPARE(bossOf(pack, *stage.level) != nullptr, stage.number % 25 == 0);
        QCOMPARE(pawnTypesIn(pack, stages).size() == 8, levels > 2);
        QCOMPARE(std::ranges::count(findingsOf(pack, {}), "spike", &Finding::kind), 0);
    }

    void theSeedDecides()
    {
        LivePack first = blank();
        LivePack second = first;
        generate(first, 30);
        generate(second, 30, 2);
        QVERIFY(ruleHash(first.pack()) != ruleHash(second.pack()));
        QCOMPARE(generate(second, 30).replaced, 30);
        QCOMPARE(ruleHash(first.pack()), ruleHash(second.pack()));
    }

    void followsTheCountCurveAndTheGold()
    {
        Pack pack = blank().pack();
        pack.rules.plan = {.levels = 11,
                           .enemies = {"cin"},
                           .pawns = {"azap"},
                           .baseGold = 200,
                           .goldGrowth = 0.1,
                           .enemyCount = {{0, 2}, {1, 42}}};
        pack = generateCampaign(pack)->pack;
        for (int i = 0; const Stage &stage : stagesOf(pack)) {
            QCOMPARE(int(pack.formations.at(stage.level->formation).enemies.size()), 2 + 4 * i);
            QCOMPARE(stage.level->goldReward, 200 + 20 * i++);
        }
        QVERIFY(!hasErrors(LivePack({filesOf(pack)}).problems()));
    }

    void shapesLookLikeTheirNames()
    {
        QCOMPARE(drawn(Pattern::Line, 6, 2), ".... .s.. .s.. .sb. .sb. .s.. .s.. ....");
        QCOMPARE(drawn(Pattern::Wedge, 6, 2), ".... ..s. .s.. s..b s..b .s.. ..s. ....");
        QCOMPARE(drawn(Pattern::Flanks, 6, 2), "ss.b s... .... .... .... .... s... ss.b");
        QCOMPARE(drawn(Pattern::Screen, 4, 2), ".... .... ..s. ..sb ..sb ..s. .... ....");
    }

    void leavesLockedAndEditedLevelsAlone()
    {
        LivePack live = blank();
        generate(live, 30);
        Pack edited = live.pack();
        const auto change = [](auto &table, const QString &id, const auto &how) {
            auto record = table.at(id);
            how(record);
            table.add(record);
        };
        change(edited.levels, "level-0002", [](Level &level) { level.locked = true; });
        change(edited.levels, "level-0003", [](Level &level) { level.name = "Mine"; });
        change(edited.formations, "level-0004", [](Formation &formation) { formation.enemies[0].unit = "obur"; });
        change(edited.levels, "level-0029", [](Level &level) { level.strength += 1; });
        live.apply(changesFor(live, edited));
        const PackFiles before = live.files();

        const Generated again = generate(live, 10, 2);
        QCOMPARE(QList({again.added, again.replaced, again.removed, again.kept}), QList({0, 7, 19, 4}));
        for (const QString id : {"level-0002", "level-0003", "level-0004", "level-0029"}) {
            for (const Kind kind : {Kind::Levels, Kind::Formations})
                QCOMPARE(live.files()[fileOf(kind, id)], before[fileOf(kind, id)]);
        }
        QVERIFY(live.problems().empty());
    }

    void theBuiltInLevelsKeepTheirWordsAndAShorterCampaignItsItems()
    {
        LivePack live(readPack(Pack::builtInFolder));
        const Pack before = live.pack();
        generate(live, 250, before.rules.plan.seed);
        for (const Level &level : before.levels)
            QVERIFY(live.pack().levels.at(level.id).name == level.name
                    && live.pack().levels.at(level.id).hint == level.hint);
        QCOMPARE(generate(live, 40).removed, 210);
        QVERIFY(live.problems().empty());
        QCOMPARE(live.pack().equipment.at("dragon-sabre").dropsFrom, stagesOf(live.pack())[36].level->id);
    }

    void saysWhatThePlanLacks()
    {
        Pack pack = blank().pack();
        pack.rules.plan.pawns.clear();
        QCOMPARE(generateCampaign(pack).error(), "Name at least one unit as a pawn type.");
    }
};

QTEST_GUILESS_MAIN(TestGenerator)
#include "tst_generator.moc"
