#include "tests/support/scene.h"

#include <QTest>

using namespace sefer;
using namespace sefer::testing;
using Type = BattleEvent::Type;

namespace {

// The seeker stands in lane 3 with a range of 2; the enemies have the ids 1, 2, ...
int choice(const std::vector<Vec> &enemies, int current = nobody)
{
    Physics physics({20.8F, 20.8F}, 8);
    physics.add(0, {1, 9.1F}, 0.3F, 1);
    std::vector<int> ids;
    for (const Vec position : enemies)
        physics.add(ids.emplace_back(int(ids.size()) + 1), position, 0.3F, 1);
    return Targeting({}).choose(physics, 0, 2, current, ids);
}

} // namespace

class TestBattle : public QObject {
    Q_OBJECT

private slots:
    void targetsInThreeTiersAfterWhatIsNear()
    {
        const Vec ownLane{20, 9};
        const Vec nextLane{12, 11};
        const Vec farLane{2, 14};
        QCOMPARE(choice({farLane, nextLane, ownLane}), 3);
        QCOMPARE(choice({farLane, nextLane}), 2);
        QCOMPARE(choice({{9, 20}, farLane}), 2);
        QCOMPARE(choice({ownLane, {15, 10}}), 2);
        QCOMPARE(choice({ownLane, {1, 12.05F}}), 2); // within 1.5 × range
        QCOMPARE(choice({ownLane, {1, 12.15F}}), 1);
        QCOMPARE(choice({}), nobody);
    }

    void leavesALivingTargetOnlyForAMuchNearerOne()
    {
        QCOMPARE(choice({{11, 9.1F}, {8.6F, 9.1F}}, 1), 1); // 7.6² is over 0.5625 × 10²
        QCOMPARE(choice({{11, 9.1F}, {8.4F, 9.1F}}, 1), 2);
    }

    void searchesFiveTimesASecond()
    {
        for (int entry = 2; entry < 14; ++entry) {
            Scene scene;
            scene.addPost(Side::Player, {0, 0});
            scene.addPost(Side::Enemy, {7, 0});
            scene.add(Side::Enemy, {4, 0}, entry).speed = 0;
            Battle battle = scene.start();
            while (battle.fighters()[0].target != 2)
                battle.tick();
            QCOMPARE(battle.ticks(), entry <= 7 ? 7 : 13);
        }
    }

    void searchesAtOnceWhenItsTargetDies()
    {
        Scene scene;
        scene.add(Side::Player, {3, 0}).range = 3;
        scene.addPost(Side::Enemy, {4, 0}).health = 15;
        scene.addPost(Side::Enemy, {7, 7});
        scene.setup.combatants[0].stats.cooldown = 0.3F;
        Battle battle = scene.start();
        runUntil(battle, Type::Died, 1);
        QVERIFY(battle.ticks() % 6 != 0);
        battle.tick();
        QCOMPARE(battle.fighters()[0].target, 2);
    }

    void goesThroughTheFiveStates()
    {
        Scene scene;
        scene.add(Side::Player, {0, 0});
        scene.addPost(Side::Enemy, {4, 0});
        Battle battle = scene.start();
        std::vector<State> seen{battle.fighters()[0].state};
        while (battle.outcome() == Outcome::Undecided) {
            battle.tick();
            if (seen.back() != battle.fighters()[0].state)
                seen.push_back(battle.fighters()[0].state);
        }
        QVERIFY(seen == std::vector({State::Idle, State::Moving, State::Attacking, State::Victory}));
        QCOMPARE(battle.fighters()[1].state, State::Dead);
        QVERIFY(distance(battle, 0, 1) <= 1.9F && distance(battle, 0, 1) > 1.79F);
    }

    void speedBuildsUpAlongTheMovementCurve()
    {
        Scene scene;
        scene.setup.rules.accelerationTime = 1;
        scene.add(Side::Player, {0, 0}).movement = {{0, 0}, {1, 1}};
        scene.addPost(Side::Enemy, {7, 0});
        Battle battle = scene.start();
        for (int tick = 1; tick <= 45; ++tick) {
            const float before = battle.positionOf(0).x;
            battle.tick();
            const float speed = (battle.positionOf(0).x - before) * ticksPerSecond;
            QVERIFY(std::abs(speed - 3 * std::min(1.F, float(tick) / ticksPerSecond)) < 1e-3F);
        }
    }

    void givesChaseOnlyBeyondTheMargin()
    {
        // The enemy walks away to its own lane's pawn, from a shooter that has it just in range.
        Scene scene;
        scene.addArcher({7, 2}, 5.3F).damage = 0;
        scene.addPost(Side::Player, {0, 0});
        scene.add(Side::Enemy, {7, 0}).speed = 0.5F;
        Battle battle = scene.start();
        battle.tick();
        float apart = 0;
        while (battle.fighters()[0].state == State::Attacking) {
            apart = distance(battle, 0, 2);
            battle.tick();
        }
        QVERIFY(apart > 5.3F * 1.05F && apart < 5.3F * 1.05F + 0.02F);
    }

    void strikesAtItsCooldownEvenBetweenTicks()
    {
        Scene scene;
        Stats &stats = scene.add(Side::Player, {3, 0});
        stats.range = 3;
        stats.cooldown = 0.25F; // 7.5 ticks
        scene.addPost(Side::Enemy, {4, 0}).health = 1000;
        Battle battle = scene.start();
        run(battle, 10 * ticksPerSecond - 3);
        QCOMPARE(battle.fighters()[1].health, 600);
    }

    void hitsWhatItTouchesHoweverLarge()
    {
        Scene scene;
        scene.add(Side::Player, {0, 3}).range = 0.5F;
        scene.addPost(Side::Enemy, {5, 3}).radius = 2.5F;
        QCOMPARE(scene.start().finish(), Outcome::Win);
    }

    void shotsTravelPassFriendsAndHitTheFirstEnemy()
    {
        Scene scene;
        Stats &archer = scene.addArcher({0, 0}, 20);
        archer.shotSpeed = 6;
        archer.cooldown = 60;
        scene.addPost(Side::Player, {1, 0});
        scene.addPost(Side::Enemy, {7, 0});
        scene.add(Side::Enemy, {4, 0}, 3).speed = 0; // steps into the way
        Battle battle = scene.start();
        QCOMPARE(runUntil(battle, Type::Attacked, 0).other, 2);
        QCOMPARE(runUntil(battle, Type::Hit, 3).other, 0);
        QVERIFY(std::abs(battle.seconds() - (4 * 2.6 - 0.8) / 6) < 0.04);
        run(battle, 90);
        QCOMPARE(battle.fighters()[1].health, 100);
        QCOMPARE(battle.fighters()[2].health, 100);
        QCOMPARE(battle.fighters()[3].health, 90);
    }

    void aFastShotSkipsNoBody()
    {
        Scene scene;
        scene.addArcher({0, 0}, 20).shotSpeed = 200;
        scene.addPost(Side::Enemy, {4, 0}).radius = 0.3F;
        QCOMPARE(scene.start().finish(), Outcome::Win);
    }

    void aMissFliesAsFarAsTheRangeAndNoFurther()
    {
        Scene scene;
        Stats &archer = scene.addArcher({5, 0}, 16);
        archer.shotSpeed = 3;
        archer.cooldown = 60;
        scene.addPost(Side::Player, {0, 4});
        scene.add(Side::Enemy, {5, 4}).damage = 0;
        Battle battle = scene.start();
        battle.tick();
        Vec last;
        for (; !battle.shots().empty(); battle.tick())
            last = battle.shots().front().position;
        QVERIFY(std::abs((last - battle.positionOf(0)).length() - 16) < 0.11F);
        QCOMPARE(battle.fighters()[2].target, 1);
    }

    void damageLandsTogetherAndAUnitDiesOnce()
    {
        Scene scene;
        for (const int row : {0, 1})
            scene.add(Side::Player, {3, row}).health = 10;
        scene.add(Side::Enemy, {4, 0}).health = 5;
        for (Combatant &combatant : scene.setup.combatants)
            combatant.stats.range = 5;
        Battle battle = scene.start();
        battle.tick();
        QCOMPARE(std::ranges::count(battle.events(), Type::Hit, &BattleEvent::type), 3);
        QCOMPARE(std::ranges::count(battle.events(), Type::Died, &BattleEvent::type), 2);
        QCOMPARE(battle.fighters()[0].state, State::Dead);
        QCOMPARE(battle.outcome(), Outcome::Win);
    }

    void thePlayerWinsIfBothFallInOneTick()
    {
        Scene scene;
        scene.add(Side::Player, {0, 0});
        scene.add(Side::Enemy, {7, 0});
        QCOMPARE(scene.start().finish(), Outcome::Tie);
        QVERIFY(isWin(Outcome::Tie));
        scene.setup.combatants[1].stats.health = 101;
        QCOMPARE(scene.start().finish(), Outcome::Loss);
    }

    void aWaveStillToComeKeepsItsSideAlive()
    {
        Scene scene;
        scene.add(Side::Player, {3, 0}).damage = 100;
        scene.addPost(Side::Enemy, {4, 0});
        scene.add(Side::Enemy, {4, 0}, 300);
        Battle battle = scene.start();
        run(battle, 299);
        QCOMPARE(battle.outcome(), Outcome::Undecided);
        QCOMPARE(battle.fighters()[0].state, State::Idle);
        QCOMPARE(battle.fighters()[2].state, State::Waiting);
        battle.tick();
        QCOMPARE(battle.events().front().type, Type::Entered);
        QCOMPARE(battle.finish(), Outcome::Win);
    }

    void aNewcomerTakesTheNearestFreePlace()
    {
        Scene scene;
        scene.addPost(Side::Player, {0, 0});
        scene.addPost(Side::Enemy, {7, 7});
        scene.add(Side::Enemy, {7, 7}, 1).speed = 0;
        Battle battle = scene.start();
        battle.tick();
        QVERIFY(distance(battle, 1, 2) >= 1.6F && distance(battle, 1, 2) < 2.7F);
    }

    void escalatesAfterAMinuteAndIsLostAtTwo()
    {
        Scene scene;
        scene.add(Side::Player, {3, 0}).range = 3;
        scene.addPost(Side::Enemy, {4, 0}).health = 1e6;
        Battle battle = scene.start();
        run(battle, 58 * ticksPerSecond);
        QCOMPARE(runUntil(battle, Type::Hit, 1).amount, 10);
        run(battle, 12 * ticksPerSecond);
        const float escalated = runUntil(battle, Type::Hit, 1).amount;
        QVERIFY(std::abs(escalated - (10 + battle.seconds() - 60)) < 1e-3);
        QCOMPARE(battle.finish(), Outcome::Timeout);
        QCOMPARE(battle.seconds(), 120);
    }

    void theSeedVariesPlacesTimingBlowsAndMorale()
    {
        Scene scene;
        scene.setup.rules = {};
        scene.add(Side::Player, {3, 0}).range = 3;
        scene.addPost(Side::Enemy, {4, 0});
        std::vector<double> shifts;
        std::vector<double> delays;
        std::vector<double> blows;
        std::vector<double> morales;
        for (int seed = 0; seed < 500; ++seed) {
            Battle battle = scene.start(seed);
            shifts.push_back(battle.positionOf(0).y - 1.3);
            morales.push_back(battle.morale(Side::Player));
            QVERIFY(battle.morale(Side::Player) != battle.morale(Side::Enemy));
            blows.push_back(runUntil(battle, Type::Hit, 1).amount / 10 / morales.back());
            delays.push_back(battle.seconds());
        }
        const auto spans = [](const std::vector<double> &values, double from, double to) {
            const auto [least, most] = std::ranges::minmax(values);
            const double slack = (to - from) / 12;
            return least > from - 1e-5 && least < from + slack && most < to + 1e-5 && most > to - slack;
        };
        QVERIFY(spans(shifts, -0.1, 0.1));
        QVERIFY(spans(delays, tickSeconds, 0.5 + tickSeconds));
        QVERIFY(spans(blows, 0.9, 1.1));
        QVERIFY(spans(morales, 0.92, 1.08));
    }
};

QTEST_GUILESS_MAIN(TestBattle)
#include "tst_battle.moc"
