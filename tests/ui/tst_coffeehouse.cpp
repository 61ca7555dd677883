#include "app/soundtrack.h"
#include "tests/support/driver.h"
#include "tests/support/knucklebones.h"

#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

struct Guest : Driver {
    MatchTable &table() const { return *game().table(); }
    const turns::Match &match() const { return table().match(); }
    QPoint square(const QString &name) const { return centreOf("square-" + name); }
    QString slotOf(const QString &game) const { return dataDir() + "/matches/" + game + "/match.jsonl"; }

    void begin(const QString &game, const QStringList &choices) const
    {
        if (find("coffeehouse"))
            click("coffeehouse");
        for (const QString &button : QStringList{game + "/newMatch"} + choices + QStringList{"begin"})
            clickOnceShown(button);
        awaitBoard();
    }

    void awaitBoard() const { QTRY_VERIFY(find("board") && !find("clickGuard")); }

    // By clicks, but for a piece that is already picked.
    void move(const QString &command) const
    {
        for (const QString &name : command.split('-')) {
            if (name != table().picker()->anchor())
                click(square(name));
        }
    }

    // As well as the storyteller would, and every other move by a drag.
    void playToTheEnd() const
    {
        for (int made = 0; !match().outcome(); ++made) {
            const int before = match().position();
            const int seat = match().nextToAct(true).value();
            const QString command =
                match().rules().think(match().questionFor(seat, turns::Player::Storyteller)).constFirst();
            if (made % 2 == 1 && command.contains('-'))
                drag(square(command.section('-', 0, 0)), square(command.section('-', 1)));
            else
                move(command);
            QCOMPARE(match().log().at(before).command, command);
            QTRY_VERIFY(table().awaitsPerson() || match().outcome());
            if (made == 5) {
                click("skip");
                look(match().rules().id());
            }
        }
    }
};

} // namespace

class TestCoffeehouse : public QObject {
    Q_OBJECT

private slots:
    void eachGameIsPlayedToItsEndAndWatchedAgain_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("side");
        QTest::newRow("fitchneil") << "fitchneil" << 1;
        QTest::newRow("tron") << "tron" << 0;
    }

    void eachGameIsPlayedToItsEndAndWatchedAgain()
    {
        QFETCH(QString, game);
        QFETCH(int, side);
        Guest guest;
        auto soundtrack = std::make_unique<Soundtrack>(guest.game());
        QList<sound::Cue> heard;
        connect(soundtrack.get(), &Soundtrack::cued, this, [&](sound::Cue cue) { heard.append(cue); });
        guest.begin(game, {"opponent-1", QString("side/option-%1").arg(side)});
        QTRY_COMPARE(guest.text("status"), "Your move");
        guest.click("speed-4");
        guest.playToTheEnd();
        QVERIFY(guest.match().outcome());
        const bool won = guest.match().outcome()->winners.test(side);
        QTRY_VERIFY_WITH_TIMEOUT(heard.contains(won ? sound::Cue::Victory : sound::Cue::Defeat), 60'000);
        QVERIFY(heard.contains(sound::Cue::Place));
        soundtrack.reset();
        QCOMPARE(guest.text("status"), won ? guest.match().verdict() : "Defeat");
        QVERIFY(!QFile::exists(guest.slotOf(game)));
        guest.look(game + "-end");

        const std::uint64_t hash = guest.match().hash();
        const QString end = guest.find("board")->property("position").toString();
        guest.click("saveReplay");
        guest.click("leaveTable");
        guest.clickOnceShown(game + "/lastMatch");
        QCOMPARE(guest.match().log().back().hash, hash);
        guest.restart();
        for (const char *button : {"replays", "replay-0"})
            guest.click(button);
        QVERIFY2(guest.table().position() <= 2, "it must wait for its screen");
        guest.clickOnceShown("pause");
        QVERIFY(!guest.table().isLive() && !guest.table().isPlaying());
        guest.click("move-2");
        QCOMPARE(guest.table().position(), 3);
        guest.click("stepBack");
        QCOMPARE(guest.table().position(), 2);
        guest.look(game + "-replay");
        guest.drag(guest.centreOf("seek"), guest.centreOf("skip"));
        QCOMPARE(guest.match().hash(), hash);
        QTRY_COMPARE(guest.find("board")->property("position").toString(), end);
        guest.click("stepBack");
        guest.click("pause");
        QTRY_VERIFY(!guest.table().isPlaying());
        QCOMPARE(guest.match().hash(), hash);
        guest.click("leaveTable");
        QTRY_VERIFY(guest.find("coffeehouse"));
    }

    void picksAreShownCancelledAndRefusedWithAReason()
    {
        const Guest guest;
        guest.begin("fitchneil", {"opponent-0"});
        const Picker &picker = *guest.table().picker();
        guest.click(guest.square("a7"));
        QCOMPARE(guest.find("board")->property("dots").toStringList(), (QStringList{"b7", "a6"}));
        guest.hover(guest.square("a6"));
        QTRY_VERIFY(guest.find("targetLine"));
        guest.look("picked");
        guest.click(guest.square("c7"));
        QCOMPARE(picker.anchor(), "c7");
        guest.click(guest.square("c7"));
        QCOMPARE(picker.anchor(), "");
        guest.click(guest.square("c7"));
        guest.click(guest.square("c6"), Qt::RightButton);
        QCOMPARE(picker.anchor(), "");
        guest.drag(guest.square("c7"), guest.centreOf("history"));
        QCOMPARE(picker.anchor(), "");
        guest.move("a7-b6");
        QVERIFY(guest.text("toast").contains("straight line"));
        QCOMPARE(guest.match().position(), 0);
        guest.press(Qt::Key_Escape);
        QTRY_VERIFY(guest.find("fitchneil/resume"));
    }

    void movesAreTakenAheadOfTheirAnimationsWhichComeInOrder()
    {
        const Guest guest;
        guest.begin("fitchneil", {"opponent-0"});
        EventQueue &queue = *guest.table().queue();
        QStringList shown;
        connect(&queue, &EventQueue::shown, this, [&](const QString &type) { shown.append(type); });
        queue.durations["moved"] = 600'000;
        for (const char *command : {"c7-c5", "d6-e6", "g5-e5"})
            guest.move(command);
        QCOMPARE(guest.text("move-2/line"), "g5–e5 ×d5 ×e6");
        QVERIFY(guest.find("mover") && shown.isEmpty());
        guest.click("skip");
        QVERIFY(!guest.find("mover"));
        QCOMPARE(guest.find("board")->property("crosses").toStringList(), (QStringList{"d5", "e6"}));

        queue.durations["moved"] = 300;
        for (const char *button : {"undo", "undo", "speed-2"})
            guest.click(button);
        guest.table().redo();
        guest.table().redo();
        QTRY_COMPARE(shown, (QStringList{"moved", "moved", "captured", "captured"}));
    }

    void aHintIsShownAndAResignationAsks()
    {
        const Guest guest;
        guest.begin("tron", {"opponent-4", "side/option-1", "turnClock/option-4", "columns/more", "classic"});
        QTRY_COMPARE(guest.text("status"), "Your move");
        QVERIFY(guest.find("square-g9") && guest.find("seat-1/clock"));
        guest.click("askHint");
        QTRY_VERIFY(guest.find("hint"));
        guest.look("hint");
        guest.move(guest.table().hint().join('-'));
        QVERIFY(guest.match().position() >= 2 && !guest.find("hint"));
        guest.click("resign");
        guest.click("resignQuestion/agree");
        QCOMPARE(guest.text("status"), "Defeat");
        QCOMPARE(guest.match().verdict(), "Victory: Ivory knight");
        guest.click("again");
        QVERIFY(!guest.match().outcome());
        QCOMPARE(guest.match().terms().setup.value("map").toString(), "7x9-classic");
    }

    void theClockWaitsForDialogsAndIsNotRefilledByUndoing()
    {
        const Guest guest;
        guest.begin("fitchneil", {"opponent-0", "turnClock/option-1"});
        guest.move("a7-b7");
        guest.click("undo");
        QVERIFY(guest.text("toast").startsWith("With a clock"));
        QCOMPARE(guest.match().position(), 1);
        for (const char *button : {"rules", "resign", "settings"}) {
            guest.click(button);
            const int left = guest.table().secondsLeft();
            QTest::qWait(1100);
            QCOMPARE(guest.table().secondsLeft(), left);
            guest.press(Qt::Key_Escape);
        }
        QTRY_VERIFY(guest.table().secondsLeft() < 15);
    }

    void aTypedSizeCounts()
    {
        const Guest guest;
        for (const char *button : {"coffeehouse", "tron/newMatch", "rows/number"})
            guest.clickOnceShown(button);
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Backspace, Qt::Key_1, Qt::Key_6})
            guest.press(key);
        guest.click("begin");
        QCOMPARE(guest.match().terms().setup.value("map").toString(), "6x16");
    }

    void atOneScreenEachSeatIsShownItsOwnView()
    {
        const Knucklebones bones;
        const QTemporaryDir folder;
        MatchTable table;
        table.play(turns::Match::begin(bones, {}).value(), turns::MatchSlot::open(folder.path()).value());
        QStringList shown;
        connect(table.queue(), &EventQueue::shown, this, [&](const QString &type) { shown.append(type); });
        table.picker()->press("keep");
        table.picker()->release("keep");
        QCOMPARE(table.viewer(), 1);
        QTRY_COMPARE(shown, (QStringList{"kept", "handedOver"}));
        QCOMPARE(table.queue()->view(), table.match().view(1).toVariantMap());
        table.undo();
        QCOMPARE(table.queue()->view(), table.match().view(0).toVariantMap());
    }

    void theTitleScreenOffersEachGamesMatchAgain()
    {
        Guest guest;
        QVERIFY(!guest.find("resume-fitchneil"));
        guest.begin("fitchneil", {"opponent-0"});
        guest.move("a7-b7");
        const std::uint64_t hash = guest.match().hash();
        guest.click("leaveTable");
        guest.begin("tron", {"opponent-0"});
        guest.move("b1");
        guest.restart();
        QVERIFY(guest.find("resume-tron"));
        guest.look("offers");
        guest.click("resume-fitchneil");
        guest.awaitBoard();
        QCOMPARE(guest.match().hash(), hash);
        guest.click("undo");
        QCOMPARE(guest.match().position(), 0);

        for (const char *button : {"leaveTable", "tron/newMatch", "begin", "replaceQuestion/decline"})
            guest.clickOnceShown(button);
        guest.press(Qt::Key_Escape);
        guest.click("tron/resume");
        guest.awaitBoard();
        QCOMPARE(guest.text("move-0/line"), "b1");
    }

    void aDamagedMatchIsReportedKeptAndResumed()
    {
        Guest guest;
        guest.begin("fitchneil", {"opponent-0"});
        guest.move("a7-b7");
        guest.move("d6-e6");
        guest.restart();
        const QByteArray damaged = readFile(guest.slotOf("fitchneil"), 9999).value().chopped(9);
        QVERIFY(writeFile(guest.slotOf("fitchneil"), damaged));
        guest.click("resume-fitchneil");
        QTRY_VERIFY(guest.text("notice/message").startsWith("Line 3"));
        guest.clickOnceShown("notice/decline");
        guest.awaitBoard();
        guest.move("d6-c6");
        QCOMPARE(guest.match().position(), 2);
        QCOMPARE(readFile(guest.dataDir() + "/matches/fitchneil/damaged-1.jsonl", 9999), damaged);
    }

    void aMoveThatCannotBeSavedIsNotLeftBehindUnasked()
    {
        const Guest guest;
        guest.begin("fitchneil", {"opponent-0"});
        const QString file = guest.slotOf("fitchneil");
        QVERIFY(QFile::remove(file) && QDir().mkdir(file));
        guest.move("a7-b7");
        QVERIFY(guest.find("saveWarning"));
        guest.click("leaveTable");
        guest.click("unsavedQuestion/decline");
        QVERIFY(QDir().rmdir(file));
        guest.click("leaveTable");
        guest.clickOnceShown("fitchneil/resume");
        guest.awaitBoard();
        QCOMPARE(guest.match().position(), 1);
    }
};

QTEST_MAIN(TestCoffeehouse)
#include "tst_coffeehouse.moc"
