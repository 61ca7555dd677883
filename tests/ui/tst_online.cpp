#include "tests/support/driver.h"
#include "tests/support/network.h"

#include <QClipboard>
#include <QDir>
#include <QQuickView>
#include <QSettings>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

struct Visitor : Driver {
    OnlineDesk &online() const { return *game().online(); }
    MatchTable &table() const { return *game().table(); }

    void type(const QString &field, const QString &text) const
    {
        clickOnceShown(field);
        QTest::keyClick(&window().playView(), Qt::Key_A, Qt::ControlModifier);
        for (const QChar letter : text)
            QTest::keyClick(&window().playView(), letter.toLatin1());
    }

    void connectTo(const QString &address) const
    {
        click("online");
        type("playerName", "<b>Ayse</b>");
        type("address", address);
        click("connect");
    }
};

} // namespace

class TestOnline : public QObject {
    Q_OBJECT

private slots:
    void aHostInvitesAGuestAndTheyPlayTwice()
    {
        Visitor host;
        QSettings(host.dataDir() + "/config/settings.ini", QSettings::IniFormat).setValue("online/listen", "127.0.0.1");
        QSettings(host.dataDir() + "/config/settings.ini", QSettings::IniFormat).setValue("online/port", 0);
        host.look("online-title");
        host.click("online");
        host.type("playerName", "Ayse");
        host.look("online-door");
        for (const char *button : {"host", "game/option-3", "turnClock/option-2", "create", "copyInvitation"})
            host.clickOnceShown(button);
        QVERIFY(host.text("linkStatus").startsWith("Hosting"));
        const auto invitation = online::Invitation::parse(QGuiApplication::clipboard()->text()).value();
        Bot guest(invitation.server, "<b>Can</b>");
        guest.say("join", {{"code", invitation.code}});
        guest.say("ready");
        QTRY_COMPARE(host.text("chair-1/occupant"), "<b>Can</b>");
        host.look("online-room");
        host.click("ready");
        QTRY_COMPARE(host.text("status"), "Your move");
        QVERIFY(!host.find("undo") && !host.find("askHint") && host.find("clock"));
        host.click("square-a1");
        QCOMPARE(guest.await("played")["entry"]["command"].toString(), "a1");
        host.look("online-board");
        guest.say("play", guest.move("resign"));
        guest.say("ready");
        QTRY_COMPARE(host.text("reason"), "Wants a rematch: <b>Can</b>");
        host.clickOnceShown("saveReplay");
        QCOMPARE(
            turns::readMatch(QDir(host.dataDir() + "/replays").entryInfoList(QDir::Files).at(0).filePath(), everyGame())
                .value()
                .damage,
            "");
        host.click("again");
        QTRY_COMPARE(host.table().position(), 0);

        for (const char *button : {"leaveTable", "toTitle", "hostingQuestion/agree"})
            host.clickOnceShown(button);
        QTRY_VERIFY(guest.isClosed);
        QVERIFY(Bot(invitation.server, "Late").isClosed);
        for (const char *button : {"online", "host"})
            host.clickOnceShown(button);
        QTRY_VERIFY(host.find("board"));
    }

    void aRestartedPlayerIsBackAtItsDuel()
    {
        LocalServer local;
        Visitor player;
        player.connectTo(local.url.toString());
        for (const char *button : {"game/option-1", "create", "chair-0/deck", "chair-1/computer", "chair-1/deck"})
            player.clickOnceShown(button);
        QCOMPARE(player.text("chair-0/deck"), "Old Spirits");
        player.look("online-cards-room");
        for (const char *button : {"ready", "keepHand"})
            player.clickOnceShown(button);
        QTRY_VERIFY_WITH_TIMEOUT(player.table().awaitsPerson() && player.table().match().turn() > 1, 20'000);
        QCOMPARE(player.game().duel()->near().name, "<b>Ayse</b> · The Shaman");
        const QJsonObject view = player.table().match().view(0);

        player.restart();
        QTRY_VERIFY(player.find("endTurn"));
        QCOMPARE(player.table().match().view(0), view);
        local.stop();
        QTRY_COMPARE(player.text("linkStatus"), "No connection; trying again…");
        player.look("online-duel");
        local.start();
        QTRY_VERIFY_WITH_TIMEOUT(player.text("linkStatus").startsWith("Connected"), 20'000);
        player.click("endTurn");
        QTRY_VERIFY(player.table().match().turn() > view["turn"].toInt() + 1);
    }

    void aWatcherFollowsAMatchFromTheList()
    {
        const LocalServer local;
        Bot one(local.url, "One");
        Bot two(local.url, "Two");
        one.ask("quick", {{"game", "tactics"}}, "room");
        two.ask("quick", {{"game", "tactics"}}, "match");
        Visitor watcher;
        watcher.connectTo(local.url.toString());
        QTRY_VERIFY(watcher.find("watch-0"));
        watcher.look("online-lobby");
        watcher.click("watch-0");
        QTRY_VERIFY(watcher.find("round"));
        one.say("play", one.move("end"));
        QTRY_COMPARE(watcher.game().tactics()->seat(), 1);
        QVERIFY(!watcher.find("resign") && !watcher.game().tactics()->isCommanding());
        watcher.look("online-tactics");
        for (const char *button : {"leaveTable", "leaveRoom", "hangUp"})
            watcher.clickOnceShown(button);
        QCOMPARE(watcher.text("linkStatus"), "Not connected");
    }

    void whatIsStillBeingShownDoesNotUseUpATimedTurn()
    {
        const LocalServer local;
        Bot one(local.url, "One");
        one.ask("create", {{"game", "tron"}, {"public", true}, {"turn_seconds", 30}}, "room");
        one.say("ready");
        Visitor player;
        player.connectTo(local.url.toString());
        for (const char *button : {"room-0", "ready"})
            player.clickOnceShown(button);
        one.await("match");
        QTRY_VERIFY(player.find("square-a1"));
        EventQueue *queue = player.table().queue();
        queue->durations["endless"] = 600'000;
        queue->add({{"endless"}}, player.table().match().view(1));
        one.ask("play", one.move("a1"), "ack");
        QVERIFY(queue->isBusy());
        QTRY_VERIFY_WITH_TIMEOUT(!queue->isBusy(), 20'000);
        QCOMPARE(player.table().position(), 1);
    }

    void eachServerGetsItsOwnToken()
    {
        const QTemporaryDir home;
        QSettings settings(home.filePath("settings.ini"), QSettings::IniFormat);
        SeatTokens tokens(home.filePath("tokens"), settings);
        QStringList given;
        for (const char *server : {"ws://127.0.0.1:1", "wss://127.0.0.1:1", "ws://127.0.0.1:1"})
            tokens.fetch(QUrl(server), this, [&](const Result<QString> &token) { given.append(token.value()); });
        QVERIFY(given.size() == 3 && given[0] != given[1] && given[0] == given[2]);
        settings.sync();
        QVERIFY(!readFile(settings.fileName(), 1 << 20).value().contains(given[0].toLatin1()));
    }
};

QTEST_MAIN(TestOnline)
#include "tst_online.moc"
