#include "game/balance/fingerprint.h"
#include "game/balance/oddsfit.h"
#include "game/balance/survey.h"
#include "game/balance/tuner.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace sefer;
using namespace sefer::testing;
using Miss = TunedLevel::Miss;

class TestTuner : public QObject {
    Q_OBJECT

private slots:
    void theFitFindsAKnownCurve()
    {
        OddsFit fit;
        Random random;
        for (int i = 0; i < 4000; ++i) {
            const double difficulty = 1 + random.within(0.2F);
            fit.add(difficulty, random.fraction() < 1 / (1 + std::exp(18 * (difficulty - 1.05))));
        }
        QVERIFY(std::abs(fit.difficultyFor(0.8) - (1.05 - std::log(4) / 18)) < 0.01);
    }

    void landsOnTheCurveByOtherSeeds_data()
    {
        QTest::addColumn<bool>("more");
        QTest::newRow("by strength") << false;
        QTest::newRow("with ranks and numbers") << true;
    }

    void landsOnTheCurveByOtherSeeds()
    {
        Pack pack = firstChapters(1);
        pack.rules.plan.winRate = {{0, 0.9}, {1, 0.5}};
        for (const Stage &stage : stagesOf(pack))
            edit(pack.levels, stage.level->id).locked = false;
        QFETCH(bool, more);
        const Tuning tuning = tuneCampaign(pack, {more, more, 2}).value();
        const Survey check = surveyCampaign(tuning.pack, {.runs = 300, .threads = 2});
        int near = 0;
        for (size_t i = 0; i < 25; ++i)
            near += int(std::abs(check.levels.at(i).firstTryWinRate() - tuning.levels[i].wanted) <= 0.1);
        QVERIFY2(near >= 23, qPrintable(QString::number(near)));
    }

    void changesOnlyStrengthUnlessMoreIsTicked()
    {
        Pack pack = smallPack();
        edit(pack.units, "rat").progression = "drill";
        edit(pack.formations, "rat").enemies.resize(2, {"rat"});
        add(pack.formations, R"([{"id": "own", "enemies": [{"unit": "rat"}, {"unit": "rat"}]}])");
        edit(pack.levels, "l3").formation = "own";
        const auto fieldsChanged = [&](const TuningOptions &options) {
            QSet<QString> fields;
            const Pack tuned = tuneCampaign(pack, options)->pack;
            for (const Level &level : tuned.levels) {
                for (const Field &field : schemaOf<Level>()) {
                    if (field.get(&level) != field.get(pack.levels.find(level.id)))
                        fields.insert(field.key);
                }
                if (tuned.formations.at(level.formation).enemies != pack.formations.at(level.formation).enemies)
                    fields.insert(level.formation);
            }
            return fields;
        };
        QCOMPARE(fieldsChanged({}), QSet<QString>({"strength"}));
        QCOMPARE(fieldsChanged({.enemyRanks = true}), QSet<QString>({"strength", "enemy_rank"}));
        QCOMPARE(fieldsChanged({.enemyCounts = true}), QSet<QString>({"strength", "own"}));
    }

    void saysWhichLevelsItCouldNotMeet()
    {
        Pack pack = smallPack();
        pack.rules.plan.winRate = {{0, 0.5}};
        edit(pack.units, "rat").damage = 0;
        edit(pack.units, "rat").health = 1;
        add(pack.formations, R"([{"id": "host", "enemies": [{"unit": "lance"}]}])");
        Level &wall = edit(pack.levels, "l2");
        wall.formation = "host";
        wall.strength = 100;
        wall.locked = true;
        const Tuning tuning = tuneCampaign(pack, {}).value();
        QCOMPARE(tuning.levels[0].miss, Miss::StrengthAtLimit);
        QCOMPARE(tuning.levels[1].complaint(), "Level 2 is won in 0% of first tries, not 50%. It is locked.");
        QCOMPARE(tuning.levels[2].miss, Miss::NotReached);
        QCOMPARE(tuning.pack.levels.at("l2").strength, 100);
    }

    void isTheSameOnAnyThreadsKeepsLevelsGeneratedAndCanBeStopped()
    {
        Pack pack = smallPack();
        edit(pack.levels, "l1").fingerprint = fingerprintOf(pack.levels.at("l1"), pack.formations.at("rat"));
        const Pack tuned = tuneCampaign(pack, {.threads = 3})->pack;
        QCOMPARE(ruleHash(tuneCampaign(pack, {})->pack), ruleHash(tuned));
        QVERIFY(isAsGenerated(tuned, tuned.levels.at("l1")) && !isAsGenerated(tuned, tuned.levels.at("l2")));
        QVERIFY(!tuneCampaign(pack, {.onProgress = [](int done) { return done < 2; }}));
    }
};

QTEST_GUILESS_MAIN(TestTuner)
#include "tst_tuner.moc"
