#include "game/balance/estimate.h"
#include "game/balance/report.h"
#include "game/campaign/lineup.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

// A pack of its own, since edit() changes every copy.
Pack soundPack()
{
    return loadPack(Pack::builtInFolder).pack;
}

QStringList flawsOf(const Pack &pack)
{
    QStringList flaws;
    for (const Finding &finding : findingsOf(pack, surveyCampaign(pack, {.runs = 10, .threads = 2})))
        flaws.append(finding.kind + ' ' + finding.id);
    return flaws;
}

} // namespace

class TestLab : public QObject {
    Q_OBJECT

private slots:
    void theShopperFinishesAndIdleIsSoonStopped()
    {
        const Survey shopper = surveyCampaign(builtInPack(), {.seed = 500, .threads = 2});
        QCOMPARE(shopper.finished, 20);
        QVERIFY(std::ranges::max(shopper.levels, {}, &LevelSurvey::mostTries).mostTries <= 10);
        QVERIFY(shopper.levels.back().medianArmyPower > 100 * shopper.levels.front().medianArmyPower);

        const Survey idle = surveyCampaign(builtInPack(), {.player = Player::Idle, .threads = 2});
        QCOMPARE(idle.finished, 0);
        QVERIFY(idle.levels.size() < 5);
        QCOMPARE(idle.levels.back().armies.front().size(), 1);
    }

    void aSurveyIsTheSameOnAnyThreadsAndCanBeStopped()
    {
        const auto page = [](int threads) {
            return Report::html(builtInPack(),
                                surveyCampaign(builtInPack(), {.runs = 4, .threads = threads, .lastLevel = 9}), {});
        };
        QCOMPARE(page(1), page(3));
        const Survey stopped = surveyCampaign(builtInPack(), {.onProgress = [](int done) { return done < 3; }});
        QVERIFY(stopped.stopped);
        QCOMPARE(stopped.levels.size(), 3);
    }

    void namesNothingInASoundPack() { QCOMPARE(flawsOf(builtInPack()), QStringList()); }

    void namesAPlantedSpikeAndItsWall()
    {
        Pack pack = soundPack();
        edit(pack.levels, "frozen-fall").strength = 4;
        QCOMPARE(flawsOf(pack), QStringList({"spike frozen-fall", "wall frozen-fall"}));
    }

    void namesAPlantedDominantItemAndAUselessOne()
    {
        Pack pack = soundPack();
        edit(pack.equipment, "shalwar").bonusAttackSpeed = 10;
        edit(pack.equipment, "kavuk").bonusHealth = 0;
        const QStringList flaws = flawsOf(pack);
        QVERIFY(flaws.contains("dominant_item shalwar") && flaws.contains("useless_item kavuk"));
    }

    void namesARunawayEconomyAndTheDullLevelsThatFollow()
    {
        Pack pack = soundPack();
        for (const Stage &stage : stagesOf(pack))
            edit(pack.levels, stage.level->id).goldReward = 5000 * stage.number;
        const QString flaws = flawsOf(pack).join('\n');
        QVERIFY2(flaws.contains("idle_gold") && flaws.contains("trivial"), qPrintable(flaws));
    }

    void namesTimeouts()
    {
        Pack pack = smallPack();
        edit(pack.units, "rat").health = 1e6;
        edit(pack.units, "rat").damage = 0;
        QVERIFY(flawsOf(pack).contains("timeouts l1"));
    }

    void theIntervalIsWilsons()
    {
        QVERIFY(std::abs(confidenceInterval(50, 100).min - 0.4038) < 1e-4);
        QVERIFY(std::abs(confidenceInterval(100, 100).min - 0.9630) < 1e-4);
        QVERIFY(confidenceInterval(0, 100).min < 1e-9);
    }

    void anEstimatesBattlesAreThoseThatAPlaytestShows()
    {
        const Pack &pack = builtInPack();
        const auto armies = expectedArmies(surveyCampaign(pack, {.runs = 5, .lastLevel = 10}), "giant-at-the-bridge");
        const Estimate estimate = estimateLevel(pack, "giant-at-the-bridge", armies, 100, 2).value();
        const auto watched = [&](const Trial &trial) {
            const Profile profile = trialProfile(pack, trial);
            return fightOut(std::make_shared<BattleSetup>(campaignSetup(pack, profile)), profile.fortune.state).margin;
        };
        QVERIFY(estimate.winRate > 0 && estimate.winRate < 1);
        QVERIFY(watched(estimate.worst) < 0 && watched(estimate.worst) < watched(estimate.typical));
        QVERIFY(std::abs(watched(estimate.closest)) <= std::abs(watched(estimate.typical)));
        QVERIFY(!estimateLevel(pack, "giant-at-the-bridge", armies, 100, 2, [](int) { return false; }));
    }

    void aPacksTextStaysTextInTheReport()
    {
        Pack pack = smallPack();
        pack.manifest.title = edit(pack.levels, "l1").name = edit(pack.equipment, "cap").name = "<script>%1&</script>";
        const Survey survey = surveyCampaign(pack, {.runs = 2});
        const QByteArray page = Report::html(pack, survey, {});
        QCOMPARE(page.count("&lt;script&gt;%1&amp;&lt;/script&gt;"), 4);
        QVERIFY(!page.contains("<script") && !page.contains("src=") && !page.contains("href="));
        QCOMPARE(page.count("<polyline"), 7);
    }
};

QTEST_GUILESS_MAIN(TestLab)
#include "tst_lab.moc"
