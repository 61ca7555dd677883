#include "game/balance/batch.h"
#include "game/campaign/camp.h"
#include "game/campaign/lineup.h"
#include "game/figures/palette.h"
#include "tests/support/driver.h"
#include "tests/support/packs.h"

#include <QQuickView>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;
using Phase = BattleFlow::Phase;

namespace {

int pixelsOf(const QImage &image, const QRect &area, const QColor &colour)
{
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            count += int(image.pixel(x, y) == colour.rgb());
    }
    return count;
}

} // namespace

class TestPlay : public QObject {
    Q_OBJECT

private slots:
    void playsALevelAndFindsEverythingAsItWasLeft()
    {
        Driver player;
        QCOMPARE(player.window().playView().rendererInterface()->graphicsApi(), QSGRendererInterface::OpenGL);
        QVERIFY(!player.find("continue"));
        player.click("newGame");
        player.click("begin");
        QCOMPARE(player.text("gold"), "500");

        player.click("hire-archer");
        player.click("buyLoot");
        // A bow would make a second archer, who would sit out and so change the stars.
        const QStringList offer = player.profile().offer;
        const auto plain = std::ranges::find_if(
            offer, [](const QString &id) { return builtInPack().equipment.at(id).attackKind != AttackKind::Ranged; });
        player.clickOnceShown(QString("loot/offer-%1").arg(plain - offer.begin()));
        QCOMPARE(player.profile().gold, 0);
        const Equipment &item = builtInPack().equipment.at(player.profile().stash.value(0).id);
        player.drag(player.centreOf("stash-" + item.id), player.centreOf("pawn-1/figure"));
        QCOMPARE(player.profile().pawn(1)->wornIn(item.slot).id, item.id);

        player.click("toField");
        player.drag(player.fighter(0), player.cell({2, 3}));
        QVERIFY(player.profile().pawn(1)->cell == Cell({2, 3}));
        player.click("war");
        player.click("speed-8");
        QTRY_COMPARE_WITH_TIMEOUT(player.text("verdict"), "Victory!", 30'000);
        // The level's 170, and a quarter of it for losing no pawn.
        QCOMPARE(player.text("reward"), "+213");
        QVERIFY(player.find("result/star-1") && player.find("result/star-empty-2"));
        const Profile left = player.profile();
        QCOMPARE(left.gold, 213);

        player.restart();
        player.click("continue");
        QVERIFY(player.profile() == left);
        QCOMPARE(player.text("gold"), "213");
        QCOMPARE(player.text("nextLevel"), "Thieves at the Well");
        player.click("toField");
        QVERIFY(player.game().battle()->playback()->battle()->setup().combatants[0].cell == Cell({2, 3}));
    }

    void campWorksByClicksAloneAndSaysWhyItRefuses()
    {
        Driver player;
        Profile start = newProfile(builtInPack(), "Test", 1);
        start.stash = {{"kavuk"}, {"chichak"}};
        player.resume(start);
        player.click("hire-archer");
        player.click("hire-archer");
        QCOMPARE(player.text("toast"), "You need 100 more gold.");

        player.click("stash-kavuk");
        player.click("pawn-1/slot-vest");
        QCOMPARE(player.text("toast"), "That item does not go in this slot.");
        player.click("stash-kavuk");
        player.click(player.centreOf("pawn-1/figure"), Qt::RightButton);
        QCOMPARE(player.profile().stash.size(), 2);
        player.click("stash-kavuk");
        player.click("pawn-1/slot-helmet");
        QCOMPARE(player.profile().pawn(1)->wornIn(Slot::Helmet).id, "kavuk");

        player.hover(player.centreOf("stash-chichak"));
        QVERIFY(player.text("tip/tipNote").contains("Quilted Kavuk"));
        QCOMPARE(player.text("tip/stat-health/change"), "−5");

        player.click("pawn-1/slot-helmet");
        player.click("pawn-2/figure");
        QCOMPARE(player.profile().pawn(2)->wornIn(Slot::Helmet).id, "kavuk");
        player.drag(player.centreOf("pawn-2/slot-helmet"), player.centreOf("stash"));
        QCOMPARE(player.profile().stash.size(), 2);
        player.click("stash-chichak");
        player.click("sell");
        QCOMPARE(player.profile().gold, 270);

        player.click("pawn-2/details");
        player.click("promote");
        QCOMPARE(player.profile().pawn(2)->rank, 2);
        player.click("pawnName");
        player.press(Qt::Key_End);
        player.press(Qt::Key_A);
        player.click("closePawn");
        QCOMPARE(player.profile().pawn(2)->name, "İlyasa");
        player.click("pawn-2/details");
        player.click("dismiss");
        player.click("agree");
        QCOMPARE(player.profile().pawns.size(), 1);
    }

    void dialogsKeepAndReturnTheKeyboard()
    {
        Driver player;
        player.resume(veteran(9));
        player.click("buyLoot");
        for (int i = 0; i < 5; ++i)
            player.press(Qt::Key_Tab);
        QVERIFY(player.find("lootReveal")->hasActiveFocus());
        player.press(Qt::Key_Escape);
        player.press(Qt::Key_Return);
        QCOMPARE(player.profile().gold, 1050);
        QCOMPARE(player.game().place(), Game::Place::Field);
        player.click("toMap");
        player.click("level-8");
        player.press(Qt::Key_Escape);
        QCOMPARE(player.game().place(), Game::Place::Camp);
    }

    void slipsOfTheMouseDoNoHarm()
    {
        Driver player;
        player.resume(veteran(9));
        QQuickView *view = &player.window().playView();
        const Profile before = player.profile();
        const QPoint item = player.centreOf("stash-" + before.stash.constFirst().id);
        QTRY_VERIFY(!player.find("clickGuard"));
        QTest::mousePress(view, Qt::LeftButton, {}, item);
        player.hover(player.centreOf("sell"));
        QTest::mouseClick(view, Qt::RightButton, {}, player.centreOf("sell"));
        QTest::mouseRelease(view, Qt::LeftButton, {}, player.centreOf("sell"));
        QVERIFY(player.profile() == before);

        QTest::mouseDClick(view, Qt::LeftButton, {}, player.centreOf("toField"));
        QCOMPARE(player.game().place(), Game::Place::Field);
        QCOMPARE(player.game().battle()->phase(), Phase::Preparing);
    }

    void preparesALineUp()
    {
        Driver player;
        player.resume(veteran(3)); // two melee and two ranged
        QVERIFY(player.find("enemy-cin"));
        QVERIFY(player.text("hint").contains("loot box"));
        player.click("toField");
        const BattleFlow &flow = *player.game().battle();
        QCOMPARE(flow.fighterOf(3), nobody);
        player.click("saveLineUp-2");
        player.drag(player.centreOf("portrait-3"), player.cell({1, 6}));
        QVERIFY(flow.fighterOf(3) != nobody);
        QCOMPARE(flow.fighterOf(2), nobody);

        player.click(player.fighter(flow.fighterOf(3)));
        player.click(player.cell({5, 2}));
        QCOMPARE(player.text("toast"), "Pawns start in the first three columns.");
        player.click("portrait-6");
        player.click("bench");
        QCOMPARE(flow.fighterOf(6), nobody);
        player.click("lineUp-2");
        QVERIFY(flow.fighterOf(6) != nobody && flow.fighterOf(3) == nobody);

        const BattleSetup setup = campaignSetup(builtInPack(), player.profile());
        player.hover(player.fighter(int(setup.combatants.size()) - 1));
        QCOMPARE(player.text("tip/stat-health/value"), QString::number(qRound(setup.combatants.back().stats.health)));

        player.click("toMap");
        player.click("level-4");
        QCOMPARE(player.text("toast"), "Win the levels before this one first.");
        player.click("level-2");
        QCOMPARE(flow.level().number, 2);
        player.click("toCamp");
        QCOMPARE(player.text("nextLevel"), "Thieves at the Well");
    }

    void oneSeedGivesOneHashAtEverySpeedAndSkipped()
    {
        Profile start = newProfile(builtInPack(), "Test", 3);
        QVERIFY(hirePawn(builtInPack(), start, "archer"));
        settleBattle(builtInPack(), start, {.won = true});
        const BatchResult headless = runBatch(campaignSetup(builtInPack(), start), {.seed = start.fortune.state});
        for (const char *button : {"speed-1", "speed-2", "speed-4", "speed-8", "skip"}) {
            Driver player;
            player.resize({960, 540});
            player.game().preferences()->setAutoAdvance(false);
            player.resume(start);
            player.click("toField");
            player.click("war");
            player.click("pause");
            const Battle &battle = *player.game().battle()->playback()->battle();
            const int pausedAt = battle.ticks();
            QTest::qWait(150);
            QCOMPARE(battle.ticks(), pausedAt);
            player.click(button);
            QTRY_VERIFY_WITH_TIMEOUT(player.find("result"), 120'000);
            QCOMPARE(battle.hash(), headless.hash);
        }
    }

    void theNextLevelFollowsAWinByItselfAndNotALoss()
    {
        Driver player;
        Profile start = veteran(30);
        QVERIFY(chooseLevel(start, "gate-road"));
        player.resume(start);
        player.click("toField");
        player.press(Qt::Key_Return);
        player.click("skip");
        const BattleFlow &flow = *player.game().battle();
        QCOMPARE(flow.reward(), 68 + 43);
        QTRY_COMPARE_WITH_TIMEOUT(flow.phase(), Phase::Preparing, 20'000);
        QCOMPARE(flow.level().number, 2);

        QVERIFY(player.game().map()->choose(stagesOf(builtInPack())[29].level->id));
        for (int pawn = 1; pawn <= 8; ++pawn)
            QVERIFY(player.game().battle()->bench(pawn));
        player.click("war");
        QCOMPARE(player.text("toast"), "Put at least one pawn on the board.");
        player.drag(player.centreOf("portrait-1"), player.cell({0, 3}));
        player.click("war");
        player.click("skip");
        QCOMPARE(player.text("verdict"), "Defeat");
        player.look("defeat");
        player.click("onward");
        QCOMPARE(flow.level().number, 30);
        QCOMPARE(player.profile().gold, 1250 + 68 + 43);
    }

    void theFieldIsDrawnAndFitsEveryWindow()
    {
        Driver player;
        player.resume(veteran(120));
        player.click("toField");
        for (const QSize size :
             {QSize(960, 540), QSize(1024, 768), QSize(2560, 1080), QSize(960, 1400), QSize(2560, 1440)}) {
            player.resize(size);
            const QImage picture = player.look(QString("field-%1x%2").arg(size.width()).arg(size.height()));
            const double ratio = picture.devicePixelRatio();
            for (const char *name : {"war", "gold", "portrait-8"})
                QVERIFY(QRect({}, size).contains(player.centreOf(name)));
            // The enemies' health bars are the only thing of this colour on the board.
            const QRect enemySide(player.cell({4, 7}) * ratio, player.cell({7, 0}) * ratio);
            QVERIFY(pixelsOf(picture, enemySide, palette::horde) > 200);
        }
    }
};

QTEST_MAIN(TestPlay)
#include "tst_play.moc"
