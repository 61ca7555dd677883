#include "tests/support/driver.h"
#include "tests/support/packs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QQuickView>
#include <QSignalSpy>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

const Battle &shown(const Driver &player)
{
    return *player.game().watched()->playback()->battle();
}

void clickAll(const Driver &player, const QStringList &paths)
{
    for (const QString &path : paths)
        player.click(path);
}

} // namespace

// Replays, their codes, and the sandbox.
class TestTheatre : public QObject {
    Q_OBJECT

private slots:
    void aFriendWatchesTheSameBattleFromItsCode()
    {
        std::uint64_t hash = 0;
        QString code;
        {
            Driver player;
            player.resume(veteran(80));
            clickAll(player, {"toField", "war", "skip", "toReport", "copyCode"});
            hash = shown(player).hash();
            code = QGuiApplication::clipboard()->text();
            const Profile after = player.profile();
            clickAll(player, {"watch", "skip", "leaveTheatre"});
            QVERIFY(player.find("result") && player.profile() == after);
        }
        const Driver other;
        QGuiApplication::clipboard()->setText(code.chopped(3));
        clickAll(other, {"replays", "pasteCode"});
        QVERIFY(other.text("notice/message").contains("damaged"));
        QGuiApplication::clipboard()->setText(code);
        clickAll(other, {"decline", "pasteCode", "pause"});
        const double length = other.game().theatre()->length();

        other.click("seek");
        QVERIFY(std::abs(shown(other).seconds() - length / 2) <= 1);
        const std::uint64_t halfWay = shown(other).hash();
        other.click("skip");
        QCOMPARE(shown(other).hash(), hash);
        clickAll(other, {"rewind", "pause", "seek"}); // unpaused, it would play on from there
        QCOMPARE(shown(other).hash(), halfWay);
        other.click("skip");
        other.find("seek")->forceActiveFocus();
        other.press(Qt::Key_Left);
        other.press(Qt::Key_Left);
        QVERIFY(other.find("seek")->hasActiveFocus() && shown(other).seconds() < length - 1);
        other.click("speed-8");
        QTRY_COMPARE_WITH_TIMEOUT(shown(other).hash(), hash, 30'000);
        QVERIFY(other.text("verdict").endsWith("wins"));
    }

    void aSavedReplayOutlivesItsPackAndOwnsUpToAnotherResult()
    {
        Driver player;
        player.resume(veteran(25));
        clickAll(player, {"toField", "war", "skip", "toReport", "saveReplay", "saveReplay"});
        const std::uint64_t hash = shown(player).hash();
        QCOMPARE(player.game().replays()->replays().size(), 1);
        const PackOnDisk another(smallPack());
        QVERIFY(player.game().openCampaign(another.path()));
        player.settle();
        clickAll(player, {"replays", "replay-0", "skip"});
        QCOMPARE(shown(player).hash(), hash);

        const QString file = player.game().replays()->replays().constFirst().file;
        QVERIFY(writeFile(file, readFile(file, maxPackFileBytes)->replace("\"cell_size\": 2.6", "\"cell_size\": 2.7")));
        clickAll(player, {"leaveTheatre", "replays", "replay-0", "skip"});
        QVERIFY(player.text("verdict").contains("The recorded result: The"));
        clickAll(player, {"leaveTheatre", "replays", "remove-0", "agree"});
        QVERIFY(!QFile::exists(file) && !player.find("replay-0"));
    }

    void theSandboxTakesAThousandASideAndZoomsAndPans()
    {
        const Driver player;
        clickAll(player, {"sandbox", "armies", "army-0/addSquad", "unit-musketeer", "army-0/squad-2/rank/more",
                          "army-0/squad-0/remove"});
        for (const QString army : {"army-0", "army-1"}) {
            player.click(army + "/squad-0/count/number");
            for (const Qt::Key key : {Qt::Key_End, Qt::Key_9, Qt::Key_9, Qt::Key_Return})
                player.press(key);
            QCOMPARE(player.text(army + "/squad-0/count/number"), "990");
        }
        clickAll(player, {"army-1/addSquad", "unit-archer"});
        QCOMPARE(player.text("toast"), "A side has at most 1,000 units, in 8 squads.");
        clickAll(player, {"closeArmies"});
        QCOMPARE(std::ranges::count_if(shown(player).fighters(), &Fighter::isOnBoard), 2000);
        QCOMPARE(std::ranges::count(shown(player).setup().combatants, Loadout{"musketeer", 2}, &Combatant::loadout),
                 10);
        player.look("thousand");

        const auto board = [&] { return player.find("battlefield")->property("board").toRectF(); };
        const QRectF whole = board();
        clickAll(player, {"zoomIn", "zoomIn", "zoomIn"});
        QVERIFY(board().width() > 4 * whole.width() && board().contains(whole));
        const QRectF close = board();
        player.drag({400, 400}, {800, 440});
        QVERIFY(board().x() > close.x() + 400 && board().y() > close.y());
        const QRectF dragged = board();
        player.click("pan");
        player.press(Qt::Key_D);
        player.press(Qt::Key_Escape);
        QVERIFY(board().x() < dragged.x());
        player.click("war");
        player.game().theatre()->advance(0.1);
        QVERIFY(shown(player).ticks() > 0);
        player.look("thousand-close");
        for (int i = 0; i < 3; ++i)
            player.press(Qt::Key_Q);
        QVERIFY(qFuzzyCompare(board().width(), whole.width()));

        // A skip this long leaves the window free meanwhile.
        player.click("skip");
        QCOMPARE(player.game().theatre()->phase(), BattleView::Phase::Fighting);
        QTRY_COMPARE_WITH_TIMEOUT(player.game().theatre()->phase(), BattleView::Phase::Decided, 120'000);
        QVERIFY(player.find("seek")->isEnabled());
    }

    void aHeavyBlowShakesTheFieldUnlessMotionIsReduced()
    {
        for (const bool reduced : {false, true}) {
            Driver player;
            player.game().preferences()->setReducedMotion(reduced);
            player.resume(veteran(50));
            clickAll(player, {"toField", "war"});
            bool shook = false;
            bool swayed = false;
            for (BattleFlow &flow = *player.game().battle(); flow.phase() == BattleView::Phase::Fighting;) {
                flow.advance(0.1);
                shook = shook || !player.find("battlefield")->property("shake").toPointF().isNull();
                swayed = swayed || player.find("backdrop")->property("sway").toDouble() != 0;
            }
            QCOMPARE(shook, !reduced);
            QCOMPARE(swayed, !reduced);
        }
    }

    void aFieldThatIsLeftAloneDrawsNothing()
    {
        Driver player;
        player.resume(veteran(50));
        player.click("toField");
        player.window().controls().setProperty("idle", true);
        QSignalSpy frames(&player.window().playView(), &QQuickWindow::afterAnimating);
        QVERIFY(QTest::qWaitFor([&] { return !frames.wait(500); }, 20'000));
        player.hover({600, 400});
        QVERIFY(frames.wait() && frames.wait());
    }
};

QTEST_MAIN(TestTheatre)
#include "tst_theatre.moc"
