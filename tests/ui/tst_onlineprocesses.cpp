#include "app/mainwindow.h"
#include "game/online/client.h"
#include "tests/support/network.h"

#include <QApplication>
#include <QJsonDocument>
#include <QTest>

using namespace std::chrono_literals;
using namespace sefer;
using namespace sefer::testing;

namespace {

// This program again, as one player: the whole application, with the computer's choices in place of the mouse.
// It notes each acknowledged command in `acknowledged`, and its view at the end in `view`.
int runPlayer(const QString &folder, const QString &address, const QString &gameId, const QString &map)
{
    MainWindow window({.dataDir = folder});
    window.resize(960, 540);
    window.show();
    Game &game = window.game();
    OnlineDesk &online = *game.online();
    MatchTable &table = *game.table();
    QPointer<online::Client> watched;
    QTimer pace;
    QObject::connect(&pace, &QTimer::timeout, [&] {
        if (online.state() == OnlineDesk::State::Offline && !online.holdsSeat()) {
            game.goOnline();
            online.connectTo("Player", address);
        }
        if (online.client() && std::exchange(watched, online.client()) != online.client()) {
            QObject::connect(watched, &online::Client::acknowledged, [&](int number, const QString &command) {
                std::ignore =
                    appendToFile(folder + "/acknowledged",
                                 QString("%1 %2 %3\n").arg(online.room().seat).arg(number).arg(command).toUtf8());
            });
        }
        if (online.state() == OnlineDesk::State::Online && online.room().code.isEmpty())
            online.matchQuickly(gameId, map);
        if (game.place() != Game::Place::Table)
            return;
        table.queue()->skip();
        const turns::Match &match = table.match();
        if (table.awaitsPerson())
            table.submit(match.rules().think(match.questionFor(table.viewer(), turns::Player::Regular)).constFirst());
        else if (match.outcome() && !online.room().playing)
            std::ignore =
                writeFile(folder + "/view",
                          QJsonDocument({{"seat", table.viewer()}, {"view", match.view(table.viewer())}}).toJson());
    });
    pace.start(40ms);
    return QApplication::exec();
}

struct PlayerProcess {
    PlayerProcess() { QVERIFY(writeFile(data.filePath("acknowledged"), {})); }
    ~PlayerProcess() { kill(); }
    Q_DISABLE_COPY_MOVE(PlayerProcess)

    void start(const QStringList &arguments)
    {
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(QCoreApplication::applicationFilePath(), QStringList{"--player", data.path()} + arguments);
    }
    void kill()
    {
        process.kill();
        process.waitForFinished();
    }
    QByteArray read(const QString &name) const { return readFile(data.filePath(name), 1 << 24).value_or(QByteArray()); }

    QTemporaryDir data;
    QProcess process;
};

} // namespace

class TestOnlineProcesses : public QObject {
    Q_OBJECT

private slots:
    void twoApplicationsPlayToTheEnd_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("map");
        QTest::addColumn<int>("mishaps");
        for (const auto &[game, map] :
             {std::pair("tactics", ""), {"cards", ""}, {"fitchneil", ""}, {"tron", "10x10"}}) {
            QTest::addRow("%s in peace", game) << game << map << 0;
            QTest::addRow("%s with mishaps", game) << game << map << 6;
        }
    }

    void twoApplicationsPlayToTheEnd()
    {
        QFETCH(QString, game);
        QFETCH(QString, map);
        QFETCH(int, mishaps);
        ServerProcess server;
        Relay relay(server.url);
        const QStringList arguments{relay.url().toString(), game, map};
        std::array<PlayerProcess, 2> players;
        for (PlayerProcess &player : players)
            player.start(arguments);
        const auto progress = [&] {
            return players[0].read("acknowledged").size() + players[1].read("acknowledged").size();
        };
        const auto isOver = [&] { return !players[0].read("view").isEmpty() && !players[1].read("view").isEmpty(); };

        Random random{qHash(game, 0)};
        for (int mishap = 0; mishap < mishaps; ++mishap) {
            const qsizetype before = progress();
            QTRY_VERIFY_WITH_TIMEOUT(progress() > before || isOver(), 60'000);
            QTest::qWait(int(random.below(100)));
            if (mishap % 3 == 0) {
                server.kill();
                server.start();
            } else if (mishap % 3 == 1) {
                PlayerProcess &victim = players.at(mishap % 2);
                victim.kill();
                victim.start(arguments);
            } else {
                relay.hold(true);
                QTest::qWait(int(random.below(100)));
                relay.cut();
            }
        }
        QTRY_VERIFY_WITH_TIMEOUT(isOver(), 200'000);
        server.kill();

        const std::vector<turns::Match> matches = storedMatches(server.data.filePath("served"));
        QCOMPARE(matches.size(), 1);
        const turns::Match &match = matches.front();
        QVERIFY(match.outcome() && match.outcome()->reason != turns::forfeit);
        QByteArrayList stored;
        for (std::array<int, 2> made{}; const turns::Entry &entry : match.log())
            stored.append(QString("%1 %2 %3").arg(entry.seat).arg(made.at(entry.seat)++).arg(entry.command).toUtf8());
        for (PlayerProcess &player : players) {
            const QJsonObject last = QJsonDocument::fromJson(player.read("view")).object();
            QCOMPARE(last["view"].toObject(), match.view(last["seat"].toInt()));
            for (const QByteArray &line : player.read("acknowledged").trimmed().split('\n'))
                QVERIFY2(stored.contains(line), line);
            const QByteArray printed = player.process.readAll();
            QVERIFY2(!printed.contains(".qml"), printed);
        }
    }
};

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == "--player")
        return runPlayer(arguments[2], arguments[3], arguments[4], arguments[5]);
    TestOnlineProcesses test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_onlineprocesses.moc"
