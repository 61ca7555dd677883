#include "game/campaign/lineup.h"
#include "tests/support/driver.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace sefer;
using namespace sefer::testing;
using sound::Cue;

// What a battle tells the player, to the eye afterwards and to the ear meanwhile.
class TestReport : public QObject {
    Q_OBJECT

private slots:
    void theTallyAddsUpToTheHealthThatWasLost()
    {
        Battle battle(std::make_shared<BattleSetup>(basicSetup(referencePack(), 1)), 3);
        Tally tally(battle);
        while (battle.outcome() == Outcome::Undecided)
            tally.tick(battle);
        std::array<double, 2> dealt{};
        for (size_t id = 0; const Fighter &fighter : battle.fighters()) {
            QVERIFY(std::abs(tally.fighters[id].taken - (fighter.stats->health - fighter.health)) < 0.01);
            dealt.at(size_t(opposite(fighter.side))) += tally.fighters[id++].dealt;
        }
        for (const size_t side : {0, 1})
            QVERIFY(std::abs(dealt.at(side) - (tally.health.front().at(side) - tally.health.back().at(side))) < 0.1);
        QCOMPARE(std::ssize(tally.deaths), std::ranges::count(battle.fighters(), State::Dead, &Fighter::state));
    }

    void theReportHoldsTheNextLevelBackAndRetriesInPlace()
    {
        Driver player;
        Profile start = veteran(100);
        QVERIFY(placePawn(builtInPack(), start, 1, {2, 5}));
        for (Pawn &pawn : start.pawns)
            pawn.rank = 15;
        player.resume(start);
        player.click("toField");
        player.click("war");
        player.click("skip");
        const BattleFlow &flow = *player.game().battle();
        QVERIFY(flow.won());
        player.click("toReport");
        player.look("report");
        const QList<DeedsInfo> rows = flow.deedsOf(0);
        QVERIFY(std::ranges::find(rows, start.pawn(8)->name, &DeedsInfo::name)->amounts[2] > 0); // the physician
        QCOMPARE(player.text("company/row-0/amount-0"), QLocale().toString(qRound(rows[0].amounts[0])));
        QVERIFY(std::ranges::all_of(flow.deedsOf(1), &DeedsInfo::fallen));
        player.click("retry");
        QCOMPARE(flow.level().number, 100);
        QVERIFY(player.game().battle()->playback()->battle()->setup().combatants[0].cell == Cell({2, 5}));

        player.click("war");
        player.click("skip");
        player.click("choosePerk");
        player.clickOnceShown("offer-0");
        player.click("toReport");
        QTest::qWait(3300);
        QCOMPARE(flow.phase(), BattleFlow::Phase::Decided);
    }

    void theCampAndTheBattleAreHeard()
    {
        Driver player;
        player.click("settings");
        player.look("volumes");
        player.click(player.centreOf("musicVolume") + QPoint(4, 0));
        QCOMPARE(player.game().preferences()->musicVolume(), 0);
        player.press(Qt::Key_Escape);
        player.resume(veteran(50));
        const Soundtrack &soundtrack = player.window().soundtrack();
        std::vector<Cue> heard;
        const QObject listener;
        connect(&soundtrack, &Soundtrack::cued, &listener, [&](Cue cue) { heard.push_back(cue); });
        const auto hasHeard = [&](const std::vector<Cue> &cues) {
            const std::vector<Cue> all = std::exchange(heard, {});
            return std::ranges::all_of(cues, [&](Cue cue) { return std::ranges::count(all, cue) > 0; });
        };
        player.click("hire-archer");
        QVERIFY(hasHeard({Cue::Click, Cue::Refuse}));
        player.click("buyLoot");
        player.clickOnceShown("loot/offer-0");
        QVERIFY(hasHeard({Cue::Chest, Cue::Equip}));
        QCOMPARE(soundtrack.tune(), sound::Tune::Camp);

        player.click("toField");
        player.click("war");
        QCOMPARE(soundtrack.tune(), sound::Tune::Battle);
        BattleFlow &flow = *player.game().battle();
        while (flow.phase() == BattleFlow::Phase::Fighting)
            flow.advance(0.1);
        QVERIFY(hasHeard({Cue::War, Cue::Swing, Cue::Gun, Cue::HitMetal, Cue::HitFlesh, Cue::Blast, Cue::Heal,
                          Cue::Death, flow.won() ? Cue::Victory : Cue::Defeat}));
        player.game().setProperty("shown", false);
        QCOMPARE(soundtrack.tune(), sound::Tune::None);
    }
};

QTEST_MAIN(TestReport)
#include "tst_report.moc"
