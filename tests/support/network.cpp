#include "tests/support/network.h"

#include "game/boards/boardgames.h"
#include "game/cards/cards.h"
#include "game/tactics/tactics.h"
#include "game/turns/matchfile.h"
#include "tests/support/knucklebones.h"
#include "tests/support/packs.h"

#include <QTcpSocket>
#include <QTest>

namespace sefer::testing {

using namespace online;

turns::RuleSets everyGame()
{
    static const Knucklebones bones;
    return {&tactics::rules(), &cards::rules(), &boards::fitchneil(), &boards::tron(), &bones};
}

LocalServer::LocalServer(Limits wanted)
    : limits(wanted)
{
    start();
}

void LocalServer::start()
{
    server = Server::open(folder.path(), builtInPack(), everyGame(), limits).value();
    listener = Listener::open(door, std::bind_front(&Server::accept, server.get())).value();
    url = listener->url();
    door.port = url.port();
}

void LocalServer::stop()
{
    listener.reset();
    server.reset();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void ServerProcess::start()
{
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(qEnvironmentVariable("SEFER_PROGRAM"),
                  {"serve", "--json", "--data-dir", data.path(), "--port", QString::number(url.port(0))});
    QVERIFY(process.waitForReadyRead());
    url = QJsonDocument::fromJson(process.readAll())["url"].toString();
}

void ServerProcess::kill()
{
    process.kill();
    process.waitForFinished();
}

std::vector<turns::Match> storedMatches(const QString &folder)
{
    std::vector<turns::Match> matches;
    const RoomStore::Contents contents = RoomStore(FolderLock::acquire(folder).value()).load(folder).value();
    for (const QByteArray &bytes : contents.matches)
        matches.push_back(turns::parseMatch(bytes, everyGame()).value().match);
    return matches;
}

Bot::Bot(const QUrl &url, const QString &name, const QJsonObject &greeting)
    : link(dial(url))
{
    QJsonObject hello{{"protocol", protocolVersion}, {"name", name}, {"token", name.leftJustified(32, '#')}};
    for (const QString &key : greeting.keys())
        hello[key] = greeting[key];
    QObject::connect(link.get(), &Connection::opened, [this, hello] { say("hello", hello); });
    QObject::connect(link.get(), &Connection::closed, [this] { isClosed = true; });
    QObject::connect(link.get(), &Connection::received, [this](const QByteArray &bytes) {
        heard.append(bytes);
        if (const QJsonObject message = QJsonDocument::fromJson(bytes).object(); message.contains("position"))
            standing = message;
    });
    std::ignore = QTest::qWaitFor([this] { return isClosed || !heard.isEmpty(); });
}

QJsonValue Bot::await(const QString &type)
{
    QJsonObject found;
    std::ignore = QTest::qWaitFor(
        [&] {
            while (found["type"] != type && unread < heard.size())
                found = QJsonDocument::fromJson(heard[unread++]).object();
            return found["type"] == type || isClosed;
        },
        20'000);
    return found["type"] == type ? found : QJsonValue();
}

QJsonValue Bot::ask(const char *type, const QJsonObject &fields, const QString &answer)
{
    // Whatever is on its way has come by the time that this is answered.
    say("list");
    await("rooms");
    say(type, fields);
    return await(answer);
}

QJsonObject Bot::move(const QString &command, std::optional<int> number) const
{
    return {
        {"match", standing["match"]}, {"number", number.value_or(standing["number"].toInt())}, {"command", command}};
}

Relay::Relay(const QUrl &server)
{
    listen(QHostAddress::LocalHost);
    connect(this, &QTcpServer::newConnection, [this, server] {
        QTcpSocket *near = nextPendingConnection();
        auto *far = new QTcpSocket(near);
        far->connectToHost(QHostAddress::LocalHost, server.port());
        connect(near, &QTcpSocket::readyRead, far, [near, far] { far->write(near->readAll()); });
        connect(far, &QTcpSocket::readyRead, near, [this, near, far] {
            if (!m_holds)
                near->write(far->readAll());
        });
        connect(near, &QTcpSocket::disconnected, near, &QObject::deleteLater);
        connect(far, &QTcpSocket::errorOccurred, near, &QTcpSocket::disconnectFromHost, Qt::QueuedConnection);
    });
}

void Relay::cut()
{
    for (QTcpSocket *socket : findChildren<QTcpSocket *>(Qt::FindDirectChildrenOnly))
        socket->abort();
    m_holds = false;
}

void Relay::hold(bool holds)
{
    m_holds = holds;
    for (QTcpSocket *near : findChildren<QTcpSocket *>(Qt::FindDirectChildrenOnly)) {
        if (!holds)
            near->write(near->findChild<QTcpSocket *>()->readAll());
    }
}

} // namespace sefer::testing
