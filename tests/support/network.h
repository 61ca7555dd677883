#pragma once

#include "game/online/server.h"
#include "game/online/websockets.h"

#include <QProcess>
#include <QTcpServer>
#include <QTemporaryDir>

// Servers, clients and links for tests, all on loopback.
namespace sefer::testing {

turns::RuleSets everyGame();

/// A server in this process, with the built-in pack.
struct LocalServer {
    explicit LocalServer(online::Limits wanted = {});
    /// On the same folder and port.
    void start();
    void stop();

    QTemporaryDir folder;
    online::Limits limits;
    online::Door door;
    QUrl url;
    std::unique_ptr<online::Server> server;
    std::unique_ptr<online::Listener> listener;
};

/// `sefer serve`.
struct ServerProcess {
    ServerProcess() { start(); }
    ~ServerProcess() { kill(); }
    Q_DISABLE_COPY_MOVE(ServerProcess)
    /// On the same folder and port.
    void start();
    void kill();

    QTemporaryDir data;
    QUrl url;
    QProcess process;
};

/// The matches in the folder of a server that has stopped.
std::vector<turns::Match> storedMatches(const QString &folder);

/// A client written from the protocol's description alone. Its token comes from its name.
struct Bot {
    Bot(const QUrl &url, const QString &name, const QJsonObject &greeting = {});
    ~Bot() = default;
    Q_DISABLE_COPY_MOVE(Bot)

    void say(const char *type, const QJsonObject &fields = {}) const
    {
        link->send(online::formatMessage(type, fields));
    }
    /// The next message of that type, passing over all before it; null if none comes.
    QJsonValue await(const QString &type);
    QJsonValue ask(const char *type, const QJsonObject &fields, const QString &answer);
    QString refusalOf(const char *type, const QJsonObject &fields = {})
    {
        return ask(type, fields, "refused")["reason"].toString();
    }
    /// As its next, or under that number.
    QJsonObject move(const QString &command, std::optional<int> number = {}) const;
    QStringList legal() const { return standing["legal"].toVariant().toStringList(); }

    online::Link link;
    QList<QByteArray> heard;
    qsizetype unread = 0;
    QJsonObject standing; ///< The last message with a position.
    bool isClosed = false;
};

/// Passes TCP on to a server, until it is cut.
class Relay : public QTcpServer {
public:
    explicit Relay(const QUrl &server);

    QUrl url() const { return QString("ws://127.0.0.1:%1").arg(serverPort()); }
    /// Every link so far, with whatever is on its way.
    void cut();
    /// Keeps back what the server sends, or lets it through.
    void hold(bool holds);

private:
    bool m_holds = false;
};

} // namespace sefer::testing
