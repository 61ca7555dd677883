#include "tests/support/captain.h"

#include <QQuickView>

using namespace sefer;
using namespace sefer::testing;

class TestTactics : public QObject {
    Q_OBJECT

private slots:
    void theTutorialIsPlayedResumedWonAndWatchedAgain()
    {
        Driver player;
        const Captain captain{player};
        player.click("tactics");
        player.look("tent");
        player.clickOnceShown("begin");
        captain.awaitTurn();
        QVERIFY(captain.desk().lesson().startsWith("Click one of your soldiers"));
        player.look("tutorial");
        captain.playTurn();
        captain.awaitTurn();

        const std::uint64_t hash = captain.match().hash();
        player.restart();
        player.clickOnceShown("resume-tactics");
        captain.awaitTurn();
        QCOMPARE(captain.match().hash(), hash);
        player.click("speed-4");
        while (!captain.match().outcome() && !QTest::currentTestFailed()) {
            captain.playTurn();
            captain.awaitTurn();
        }
        QTRY_COMPARE(player.text("status"), "Victory: Turquoise");
        player.look("tutorial-won");
        const std::uint64_t last = captain.match().hash();
        player.click("leaveTable");
        QVERIFY(player.game().tent()->scenarios().constFirst().won);
        player.clickOnceShown("lastMatch");
        QTRY_VERIFY(player.find("tacticsField"));
        QCOMPARE(captain.match().log().back().hash, last);
        QTRY_VERIFY(captain.match().position() > 3);
        player.look("tutorial-replay");
    }

    void theKeyboardGoesWithTheNextUnit()
    {
        const Driver player;
        const Captain captain{player};
        for (const char *button : {"tactics", "begin"})
            player.clickOnceShown(button);
        captain.awaitTurn();
        player.press(Qt::Key_Tab);
        QTRY_VERIFY(player.window().playView().activeFocusItem()->objectName().startsWith("cell-"));
        player.press(Qt::Key_Space);
        QCOMPARE(captain.match().position(), 0);
    }

    void theBoardForetellsAndTakesBack()
    {
        const Driver player;
        const Captain captain{player};
        const TacticsDesk &desk = captain.desk();
        for (const char *button : {"tactics", "skirmish", "grid/option-1"})
            player.clickOnceShown(button);
        player.game().tent()->setProperty("side", 8);
        player.look("skirmish");
        player.click("begin");
        captain.awaitTurn();
        QVERIFY(desk.position().grid().isHexagonal());

        player.click("threat");
        QVERIFY(!desk.threat().isEmpty());
        for (int tries = 0; tries < 6 && desk.prospect().targets.isEmpty(); ++tries)
            player.click("nextUnit");
        QVERIFY(!desk.prospect().targets.isEmpty() && !desk.prospect().reachable.isEmpty());
        const int victim = std::ranges::min(desk.prospect().targets);
        const tactics::Soldier before = desk.position().soldiers[victim];
        player.hover(captain.pointOf(before.cell));
        const int foretold = -desk.prospect().forecast.at(0).health;
        QVERIFY(foretold > 0 && player.text("forecast").contains(QString::number(foretold)));
        player.look("forecast");
        player.click(captain.pointOf(before.cell));
        captain.awaitTurn();
        QCOMPARE(desk.position().soldiers[victim].health, before.health - foretold);
        while (desk.table().canUndo())
            player.click("undo");
        QCOMPARE(captain.match().position(), 0);
        QVERIFY(desk.position().soldiers[victim] == before);

        // In the computer's turn a click does nothing.
        player.click("endTurn");
        QVERIFY(!desk.isCommanding());
        player.click(captain.pointOf(desk.position().soldiers[0].cell));
        QVERIFY(!desk.isHolding());
        captain.awaitTurn();
        QCOMPARE(std::ranges::count(captain.match().played(), 0, &turns::Entry::seat), 1);
    }

    void aLargeMapIsZoomedPannedAndCrossedByTheMinimap()
    {
        const Driver player;
        const Captain captain{player};
        for (const char *button : {"tactics", "skirmish"})
            player.clickOnceShown(button);
        for (const auto &[name, value] : {std::pair("side", 96), {"players", 8}, {"soldiers", 20}})
            player.game().tent()->setProperty(name, value);
        player.look("skirmish-large");
        player.click("begin");
        captain.awaitTurn();
        QRectF view = captain.field().view();
        player.click("zoomOut");
        QVERIFY(captain.field().view().width() > view.width());
        player.click("minimap");
        view = captain.field().view();
        QVERIFY(view.contains(GridPlan(captain.desk().position().grid()).bounds().center()));
        const QPoint middle = player.centreOf("tacticsField");
        player.drag(middle, middle - QPoint(200, 0));
        QVERIFY(captain.field().view().left() > view.left() + 200);
        player.click("nextUnit");
        QTRY_VERIFY(captain.field().boundingRect().contains(
            captain.field().centreOf(captain.desk().position().soldiers[captain.desk().grasp().soldier].cell)));
        player.look("large");
    }
};

QTEST_MAIN(TestTactics)
#include "tst_tactics.moc"
