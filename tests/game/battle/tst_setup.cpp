#include "tests/support/packs.h"

#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

Curve line(double from, double to)
{
    return {{0, from}, {1, to}};
}

std::vector<Combatant> enemiesFrom(Pack &pack, const std::vector<Placement> &placements)
{
    edit(pack.formations, "rat").enemies = placements;
    return enemiesOf(pack, pack.levels.at("l1"));
}

} // namespace

class TestSetup : public QObject {
    Q_OBJECT

private slots:
    void takesEachStatFromItsCurveAtTheRank()
    {
        Pack pack = smallPack();
        Progression &drill = edit(pack.progressions, "drill");
        drill.damage = line(10, 50);
        drill.speed = line(2, 6);
        drill.cooldown = line(2, 1);
        drill.range = line(1, 9);
        drill.gold = line(0, 80);
        drill.movement = line(1, 1);
        const Stats stats = statsOf(pack, {"sword", 2});
        QCOMPARE(stats.health, 200);
        QCOMPARE(stats.damage, 20);
        QCOMPARE(stats.speed, 3);
        QCOMPARE(stats.cooldown, 1.75);
        QCOMPARE(stats.range, 3);
        QCOMPARE(stats.bounty, 20);
        QVERIFY(stats.movement == drill.movement);
        QCOMPARE(statsOf(pack, {"sword", 99}).health, 500);
    }

    void keepsItsOwnStatsWithoutACurve()
    {
        const Pack pack = smallPack();
        QCOMPARE(statsOf(pack, {"sword", 5}).damage, 10);
        QCOMPARE(statsOf(pack, {"lance", 5}).health, 100);
        QVERIFY(statsOf(pack, {"lance"}).movement == pack.rules.battle.movement);
    }

    void gearAddsUp()
    {
        const Stats stats = statsOf(smallPack(), {"sword", 1, {{{"cap"}, {"plate"}, {"boots"}, {"club"}, {}}}});
        QCOMPARE(stats.health, 160);
        QCOMPARE(stats.damage, 16);
        QCOMPARE(stats.cooldown, 0.5); // 1 ÷ (1 + 0.25 + 0.75)
    }

    void aWeaponSetsTheKindOfAttack()
    {
        const Stats slinger = statsOf(smallPack(), {"sword", 1, {{{}, {}, {}, {"sling"}, {}}}});
        QCOMPARE(slinger.kind, AttackKind::Ranged);
        QCOMPARE(slinger.range, 6);
        QCOMPARE(slinger.shotSpeed, 9);
        QCOMPARE(statsOf(smallPack(), {"bow", 1, {{{}, {}, {}, {"club"}, {}}}}).kind, AttackKind::Melee);
    }

    void statsStayInRangeWhateverTheGear()
    {
        Pack pack = smallPack();
        edit(pack.equipment, "plate").bonusHealth = -1000;
        edit(pack.equipment, "plate").bonusAttackSpeed = -0.9;
        edit(pack.equipment, "boots").bonusAttackSpeed = -0.9;
        const Stats stats = statsOf(pack, {"sword", 1, {{{}, {"plate"}, {"boots"}, {}, {}}}});
        QCOMPARE(stats.health, 1);
        QCOMPARE(stats.cooldown, 10);
    }

    void strengthAndRankScaleEnemiesOnly()
    {
        Pack pack = smallPack();
        edit(pack.levels, "l1").strength = 1.5;
        edit(pack.levels, "l1").enemyRank = 3;
        edit(pack.formations, "rat").enemies = {{"sword"}};
        const BattleSetup setup = basicSetup(pack, 1);
        QCOMPARE(setup.combatants.front().stats.health, 100);
        QCOMPARE(setup.combatants.back().stats.health, 450);
        QCOMPARE(setup.combatants.back().stats.damage, 15);
    }

    void pawnsDefaultToColumnZeroMeleeFirst()
    {
        const std::vector<Cell> cells =
            startingCells(smallPack(), {{{"bow"}}, {{"sword"}}, {{"sword"}, Cell{0, 1}}, {{"lance"}, Cell{0, 1}}});
        QVERIFY(cells == std::vector<Cell>({{0, 3}, {0, 0}, {0, 1}, {0, 2}}));
    }

    void enemiesWithoutACellFillColumnSevenThenSix()
    {
        Pack pack = smallPack();
        std::vector<Placement> placements(9, {"rat"});
        placements.push_back({"rat", 7, 1});
        placements.push_back({"rat", 4, 5});
        const std::vector<Combatant> enemies = enemiesFrom(pack, placements);
        QVERIFY(enemies[0].cell == Cell({7, 0}));
        QVERIFY(enemies[1].cell == Cell({7, 2}));
        QVERIFY(enemies[7].cell == Cell({6, 0}));
        QVERIFY(enemies[10].cell == Cell({4, 5}));
        QVERIFY(Cell().centre(2.6F) == Vec({1.3F, 1.3F}));
    }

    void atMostSixteenStartAndTheRestFollow()
    {
        Pack pack = smallPack();
        const std::vector<Combatant> enemies = enemiesFrom(pack, std::vector<Placement>(20, {"rat"}));
        QCOMPARE(std::ranges::count(enemies, 0, &Combatant::entryTick), 16);
        QCOMPARE(enemies.back().entryTick, 2 * ticksPerSecond);
        QVERIFY(enemies[16].cell == Cell({7, 0}));
    }

    void wavesFollowTheSpawnPacingCurve()
    {
        Pack pack = smallPack();
        edit(pack.progressions, "drill").spawnPacing = line(6, 2);
        edit(pack.formations, "rat").progression = "drill";
        QList<int> seconds;
        for (const Combatant &enemy :
             enemiesFrom(pack, {{"rat", {}, {}, 9}, {"rat"}, {"rat", {}, {}, 2}, {"rat", {}, {}, 3}}))
            seconds.append(enemy.entryTick / ticksPerSecond);
        QCOMPARE(seconds, QList({0, 6, 10, 12}));
    }

    void theBasicArmyIsTheLevelsOwn()
    {
        Level level = smallPack().levels.at("l1");
        QCOMPARE(basicArmy(level).size(), 3);
        QCOMPARE(basicArmy(level).back().loadout.unit, "bow");
        level.meleeLimit = level.rangedLimit = 7;
        QCOMPARE(basicArmy(level).size(), 8);
        level.playerRanged.clear();
        QCOMPARE(basicArmy(level).size(), 7);
    }
};

QTEST_GUILESS_MAIN(TestSetup)
#include "tst_setup.moc"
