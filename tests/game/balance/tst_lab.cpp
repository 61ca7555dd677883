#include "game/balance/estimate.h"
#include "game/balance/report.h"
#include "game/campaign/lineup.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

const char *const spiked = "tanners-ford";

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
        std::vector<double> lengths;
        int battles = 0;
        int timeouts = 0;
        std::array<double, 10> winRates{};
        for (const LevelSurvey &level : shopper.levels) {
            winRates.at(lengths.size() / 25) += level.firstTryWinRate() / 25;
            lengths.push_back(level.medianSeconds);
            battles += level.battles;
            timeouts += level.timeouts;
        }
        for (const double rate : std::span(winRates).subspan(1))
            QVERIFY2(rate >= 0.6 && rate <= 0.9, qPrintable(QString::number(rate)));
        QVERIFY(medianOf(lengths) > 15 && medianOf(lengths) < 45 && timeouts < battles / 100);
        QCOMPARE(findingsOf(builtInPack(), shopper).size(), 0);

        const Survey idle = surveyCampaign(builtInPack(), {.player = Player::Idle, .threads = 2});
        QCOMPARE(idle.finished, 0);
        QVERIFY(idle.levels.size() <= 15);
        QCOMPARE(idle.levels.back().armies.front().size(), 1);
    }

    void aSurveyIsTheSameOnAnyThreadsAndCanBeStopped()
    {
        const auto page = [](int threads) {
            return Report::html(builtInPack(),
                                surveyCampaign(builtInPack(), {.runs = 4, .threads = threads, .lastLevel = 9}), {}, {});
        };
        QCOMPARE(page(1), page(3));
        const Survey stopped = surveyCampaign(builtInPack(), {.onProgress = [](int done) { return done < 3; }});
        QVERIFY(stopped.stopped);
        QCOMPARE(stopped.levels.size(), 3);
    }

    void namesNothingInASoundPack() { QCOMPARE(flawsOf(firstChapters(2)), QStringList()); }

    void namesAPlantedSpikeAndItsWall()
    {
        Pack pack = firstChapters(2);
        edit(pack.levels, spiked).strength *= 4;
        QCOMPARE(flawsOf(pack).mid(0, 2).join(", "), QString("spike %1, wall %1").arg(spiked));
    }

    void namesAPlantedDominantItemAndAUselessOne()
    {
        Pack pack = firstChapters(2);
        edit(pack.equipment, "shalwar").bonusAttackSpeed = 10;
        edit(pack.equipment, "kavuk").bonusHealth = 0;
        const QStringList flaws = flawsOf(pack);
        QVERIFY(flaws.contains("dominant_item shalwar") && flaws.contains("useless_item kavuk"));
    }

    void namesARunawayEconomyAndTheDullLevelsThatFollow()
    {
        Pack pack = firstChapters(2);
        for (const Stage &stage : stagesOf(pack))
            edit(pack.levels, stage.level->id).goldReward = 5000 * stage.number;
        const QString flaws = flawsOf(pack).join('\n');
        QVERIFY2(flaws.contains("idle_gold") && flaws.contains("trivial"), qPrintable(flaws));
    }

    void theStudyNamesAUnitThatCrowdsOutTheRestAndSeesWhatItemsAdd()
    {
        Pack pack = firstChapters(2);
        const Survey survey = surveyCampaign(pack, {.runs = 4, .threads = 2});
        edit(pack.units, "azap").attackCooldown = 0.15;
        edit(pack.units, "azap").armour = 0.5;
        edit(pack.equipment, "kavuk").bonusHealth = 500;
        const Study study = studyCampaign(pack, survey, 2).value();
        QStringList flaws;
        for (const Finding &finding : findingsOf(pack, survey, study))
            flaws.append(finding.kind + ' ' + finding.id);
        QVERIFY2(flaws.contains("dominant_unit azap") && flaws.contains("useless_unit janissary"),
                 qPrintable(flaws.join(", ")));
        QCOMPARE(study.itemGains["kavuk"], std::ranges::max(study.itemGains));
        QVERIFY(!studyCampaign(pack, survey, 2, [](int done) { return done < 50; }));
    }

    void theMatrixShowsThatMusketsAnswerArmour()
    {
        const Study study = studyCampaign(builtInPack(), {}, 2).value();
        const auto counter = [&](const char *pawn, const char *opponent) {
            const auto placeIn = [](const auto &units, const char *id) {
                return std::ranges::find(units, id, &Unit::id) - units.begin();
            };
            return study.counterOf(placeIn(study.pawnTypes, pawn), placeIn(study.opponents, opponent));
        };
        QVERIFY(counter("musketeer", "abasi") > 0.2 && counter("musketeer", "kayis-bacak") < 0);
        QVERIFY(std::abs(study.matchUps[0][0] - 1) < 0.2); // janissaries against their like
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
        const auto armies = expectedArmies(surveyCampaign(pack, {.runs = 5, .lastLevel = 25}), "dog-head-khan");
        const Estimate estimate = estimateLevel(pack, "dog-head-khan", armies, 100, 2).value();
        const auto watched = [&](const Trial &trial) {
            const Profile profile = trialProfile(pack, trial);
            return fightOut(std::make_shared<BattleSetup>(campaignSetup(pack, profile)), profile.fortune.state).margin;
        };
        QVERIFY(estimate.winRate > 0 && estimate.winRate < 1);
        QVERIFY(watched(estimate.worst) < 0 && watched(estimate.worst) < watched(estimate.typical));
        QVERIFY(std::abs(watched(estimate.closest)) <= std::abs(watched(estimate.typical)));
        QVERIFY(!estimateLevel(pack, "dog-head-khan", armies, 100, 2, [](int) { return false; }));
    }

    void aPacksTextStaysTextInTheReport()
    {
        Pack pack = smallPack();
        pack.manifest.title = edit(pack.levels, "l1").name = edit(pack.equipment, "cap").name = "<script>%1&</script>";
        const Survey survey = surveyCampaign(pack, {.runs = 2});
        const QByteArray page = Report::html(pack, survey, studyCampaign(pack, survey, 1).value(), {}, &survey);
        QCOMPARE(page.count("&lt;script&gt;%1&amp;&lt;/script&gt;"), 4);
        QVERIFY(!page.contains("<script") && !page.contains("src=") && !page.contains("href="));
        QCOMPARE(page.count("<polyline"), 2 * 7);
    }
};

QTEST_GUILESS_MAIN(TestLab)
#include "tst_lab.moc"
