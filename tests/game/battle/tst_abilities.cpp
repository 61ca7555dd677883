#include "game/battle/phrases.h"
#include "game/content/livepack.h"
#include "tests/support/packs.h"
#include "tests/support/scene.h"

#include <QTest>

#include <deque>

using namespace sefer;
using namespace sefer::testing;
using Type = BattleEvent::Type;

class TestAbilities : public QObject {
    Q_OBJECT

    Scene scene;
    std::deque<Ability> abilities;

    Stats &give(Stats &stats, const QByteArray &json)
    {
        stats.abilities.push_back(&abilities.emplace_back(fromJson<Ability>(QJsonDocument::fromJson(json).object())));
        return stats;
    }

    // It stands still with a damage of 10, and has nobody in range.
    Stats &addCaster(Cell cell, const QByteArray &json)
    {
        Stats &stats = scene.add(Side::Player, cell);
        stats.speed = 0;
        return give(stats, json);
    }

    QList<float> healthAfter(int ticks) const
    {
        Battle battle = scene.start();
        run(battle, ticks);
        QList<float> health;
        std::ranges::transform(battle.fighters(), std::back_inserter(health), &Fighter::health);
        return health;
    }

private slots:
    void init() { scene = {}; }

    void armourStopsItsShareUnlessPierced()
    {
        Stats &archer = scene.addArcher({0, 0}, 9);
        scene.addPost(Side::Enemy, {1, 0}).armour = 0.6F;
        QCOMPARE(healthAfter(15)[1], 96);
        archer.piercing = 0.5;
        QCOMPARE(healthAfter(15)[1], 93);
    }

    void eachShapeReachesItsOwn_data()
    {
        QTest::addColumn<QByteArray>("shape");
        QTest::addColumn<QList<float>>("health");
        const auto row = [](const char *shape, const QList<float> &health) {
            QTest::newRow(shape) << QByteArray(shape) << health;
        };
        row(R"("self")", {90, 100, 100, 100, 100, 100});
        row(R"("target")", {100, 100, 90, 100, 100, 100});
        row(R"("circle", "reach": 5.2)", {100, 100, 90, 90, 100, 100});
        row(R"("circle", "affects": "allies")", {90, 90, 100, 100, 100, 100});
        row(R"("blast", "reach": 2)", {100, 100, 90, 90, 90, 100});
        row(R"("line", "reach": 9)", {100, 100, 90, 100, 90, 100});
        row(R"("farthest", "reach": 9)", {100, 100, 100, 100, 90, 100});
    }

    void eachShapeReachesItsOwn()
    {
        QFETCH(QByteArray, shape);
        addCaster({1, 3}, R"({"trigger": "start", "effects": [{}], "shape": )" + shape + '}');
        scene.addPost(Side::Player, {0, 3});
        for (const Cell cell : {Cell{3, 3}, Cell{3, 4}, Cell{4, 3}, Cell{7, 3}})
            scene.addPost(Side::Enemy, cell);
        QTEST(healthAfter(60), "health");
    }

    void aTimerKeepsItsPeriodAndItsLimit()
    {
        addCaster({1, 3}, R"({"trigger": "timer", "cooldown": 2, "uses": 3, "shape": "circle", "effects": [{}]})");
        scene.addPost(Side::Enemy, {2, 3});
        for (const auto &[ticks, health] : {std::pair(59, 100), {60, 90}, {119, 90}, {120, 80}, {900, 70}})
            QCOMPARE(healthAfter(ticks)[1], health);
    }

    void blowsAreCountedAndAnswersEnd()
    {
        give(scene.addArcher({0, 0}, 9), R"({"every": 3, "effects": [{"amount": 2}]})");
        Stats &victim =
            give(scene.addPost(Side::Enemy, {1, 0}), R"({"trigger": "struck", "effects": [{"amount": 0.5}]})");
        victim.damage = 10;
        give(scene.setup.combatants[0].stats, R"({"trigger": "struck", "effects": [{}]})");
        QCOMPARE(healthAfter(45), QList<float>({90, 80}));
        QCOMPARE(healthAfter(75), QList<float>({85, 50}));
    }

    void knockBackThrowsTheLightFurther()
    {
        addCaster({3, 3},
                  R"({"trigger": "start", "shape": "circle", "effects": [{"kind": "knockback", "amount": 4}]})");
        scene.addPost(Side::Enemy, {4, 3});
        scene.addPost(Side::Enemy, {2, 3}).mass = 8;
        Battle battle = scene.start();
        run(battle, 60);
        QVERIFY(std::abs(distance(battle, 0, 1) - (2.6 + 4)) < 0.01);
        QVERIFY(std::abs(distance(battle, 0, 2) - (2.6 + 0.5)) < 0.01);
    }

    void aThrownBodyShovesWhatItHitsByItsMass()
    {
        const auto shoved = [this](float mass) {
            scene = {};
            addCaster({1, 3}, R"({"trigger": "start", "effects": [{"kind": "knockback", "amount": 5}]})");
            scene.addPost(Side::Enemy, {2, 3});
            scene.addPost(Side::Enemy, {3, 3}).mass = mass;
            Battle battle = scene.start();
            run(battle, 60);
            return distance(battle, 0, 2) - 5.2;
        };
        QVERIFY(shoved(0.5) > 2 && shoved(10) < 0.7);
    }

    void aChargeRunsDownItsQuarryAndHitsHarder()
    {
        give(
            scene.add(Side::Player, {0, 3}),
            R"({"trigger": "start", "shape": "farthest", "reach": 30, "effects": [{"kind": "charge", "amount": 1, "duration": 9}]})");
        scene.addPost(Side::Enemy, {2, 4});
        scene.addPost(Side::Enemy, {5, 3});
        Battle battle = scene.start();
        QCOMPARE(runUntil(battle, Type::Hit, 2).amount, 20);
        QVERIFY(battle.seconds() < 2);
        const float x = battle.positionOf(2).x;
        QCOMPARE(runUntil(battle, Type::Hit, 2).amount, 10);
        QVERIFY(std::abs(battle.positionOf(2).x - x - 1) < 0.01);
    }

    void conditionsChangeThePaceAndTheBlows_data()
    {
        QTest::addColumn<QByteArray>("effects");
        QTest::addColumn<float>("health");
        QTest::newRow("none") << QByteArray(R"({"kind": "haste", "amount": 0})") << 60.F;
        QTest::newRow("haste") << QByteArray(R"({"kind": "haste", "amount": 1})") << 30.F;
        QTest::newRow("slow") << QByteArray(R"({"kind": "slow", "amount": 0.5})") << 80.F;
        QTest::newRow("might") << QByteArray(R"({"kind": "might", "amount": 0.5})") << 40.F;
        QTest::newRow("the stronger holds")
            << QByteArray(R"({"kind": "might", "amount": 0.5}, {"kind": "might", "amount": 0.2})") << 40.F;
        QTest::newRow("stun") << QByteArray(R"({"kind": "stun", "duration": 9})") << 100.F;
    }

    void conditionsChangeThePaceAndTheBlows()
    {
        QFETCH(QByteArray, effects);
        addCaster({0, 2}, R"({"trigger": "aura", "shape": "circle", "affects": "allies", "reach": 9, "effects": [)"
                              + effects + "]}");
        scene.addArcher({2, 3}, 9).speed = 0;
        scene.addPost(Side::Enemy, {3, 3});
        scene.setup.combatants[2].entryTick = 7;
        QTEST(healthAfter(110)[2], "health");
    }

    void aStunIsShorterForTheHeavy()
    {
        addCaster({0, 3}, R"({"trigger": "start", "effects": [{"kind": "stun", "duration": 2}]})");
        Stats &victim = scene.add(Side::Enemy, {7, 3});
        const auto firstStep = [this] {
            Battle battle = scene.start();
            for (run(battle, 2); battle.fighters()[1].state != State::Moving;)
                battle.tick();
            return battle.ticks();
        };
        QCOMPARE(firstStep(), 62);
        victim.mass = 4;
        QCOMPARE(firstStep(), 17);
    }

    void aBurnPassesArmourAndEnds()
    {
        addCaster({0, 3}, R"({"trigger": "start", "effects": [{"kind": "burn", "amount": 0.4, "duration": 3}]})");
        scene.addPost(Side::Enemy, {7, 3}).armour = 0.9F;
        QCOMPARE(healthAfter(300)[1], 88);
    }

    void aShieldTakesTheFirstBlowsAndHealingFindsTheWounded()
    {
        give(
            scene.addPost(Side::Player, {2, 3}),
            R"({"trigger": "start", "shape": "self", "effects": [{"kind": "shield", "amount": 0.15, "duration": 9}]})");
        addCaster(
            {0, 3},
            R"({"trigger": "timer", "cooldown": 2.6, "shape": "weakest", "affects": "allies", "reach": 9, "effects": [{"kind": "heal", "amount": 0.5}]})");
        Stats &enemy = scene.add(Side::Enemy, {3, 3});
        enemy.range = 3;
        QCOMPARE(healthAfter(10)[0], 100);
        QCOMPARE(healthAfter(70)[0], 85);
        QCOMPARE(healthAfter(80)[0], 100);
    }

    void aDeathSetsOffAChainWithinItsTick()
    {
        const QByteArray burst = R"({"trigger": "death", "shape": "circle", "effects": [{"amount": 20}]})";
        give(addCaster({1, 3}, R"({"trigger": "start", "effects": [{"amount": 20}]})"), burst);
        give(scene.add(Side::Enemy, {2, 3}), burst);
        scene.addPost(Side::Enemy, {0, 4}).radius = 1;
        Battle battle = scene.start();
        battle.tick();
        QCOMPARE(battle.outcome(), Outcome::Tie);
    }

    void theSummonedEnterOnlyWhenCalledAndKeepTheirSideInTheFight()
    {
        Pack pack = smallPack();
        add(pack.abilities,
            R"([{"id": "brood", "trigger": "death", "shape": "self", "effects": [{"kind": "summon", "amount": 2, "unit": "rat"}]}])");
        edit(pack.units, "rat").abilities = {"brood"};
        Battle battle(std::make_shared<BattleSetup>(basicSetup(pack, 1)), 1);
        QCOMPARE(battle.fighters().size(), 3 + 1 + 2);
        pack = {};
        runUntil(battle, Type::Died, 3);
        QVERIFY(battle.outcome() == Outcome::Undecided && battle.fighters()[4].state == State::Waiting);
        battle.tick();
        QVERIFY(battle.fighters()[5].isOnBoard() && distance(battle, 3, 5) < 3);
        QCOMPARE(battle.finish(), Outcome::Win);
    }

    void itsRuleInWordsHasTheDatasNumbers()
    {
        QLocale::setDefault(QLocale::c());
        QCOMPARE(ruleOf(builtInPack().abilities.at("shield-bash"), std::identity()),
                 "Acts every 4 hit(s). Affects the target. Stuns for 1.4 s. Knocks back by 1.2.");
    }

    void validationNamesAnAbilityThatCannotWork()
    {
        Pack pack = smallPack();
        add(pack.abilities,
            R"([{"id": "a", "trigger": "timer", "affects": "allies", "effects": [{"kind": "slow", "amount": 2}, {"kind": "summon", "amount": 1.5}]}])");
        edit(pack.units, "sword").rankAbilities = {"a"};
        QStringList fields;
        std::ranges::transform(LivePack({filesOf(pack)}).problems(), std::back_inserter(fields), &Problem::field);
        QCOMPARE(fields.join(' '),
                 "cooldown affects effects[0].amount effects[1].unit effects[1].amount uses rank_abilities");
    }
};

QTEST_GUILESS_MAIN(TestAbilities)
#include "tst_abilities.moc"
