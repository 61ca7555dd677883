#include "game/online/websockets.h"

#include "game/online/protocol.h"

#include <QNetworkProxy>
#include <QSslKey>
#include <QTimer>
#include <QWebSocket>
#include <QWebSocketCorsAuthenticator>
#include <QWebSocketServer>

using namespace std::chrono_literals;

namespace sefer::online {
namespace {

class SocketConnection : public Connection {
public:
    SocketConnection(QWebSocket *socket, Bounds bounds, const QTimer *pulse)
        : m_socket(socket)
    {
        socket->setParent(this);
        socket->setMaxAllowedIncomingFrameSize(bounds.bytes);
        socket->setMaxAllowedIncomingMessageSize(bounds.bytes);
        const auto hear = [this] { m_silentBeats = 0; };
        connect(socket, &QWebSocket::pong, this, hear);
        connect(socket, &QWebSocket::textFrameReceived, this, hear);
        connect(socket, &QWebSocket::connected, this, &Connection::opened);
        connect(socket, &QWebSocket::binaryMessageReceived, this, &Connection::received);
        connect(socket, &QWebSocket::textMessageReceived, this,
                [this](const QString &text) { emit received(text.toUtf8()); });
        // Later, since the cause is set after this signal.
        connect(
            socket, &QWebSocket::disconnected, this, [this] { emit closed(m_socket->errorString(), false); },
            Qt::QueuedConnection);
        connect(socket, &QWebSocket::sslErrors, this, [this](const QList<QSslError> &errors) {
            //: %1 says what is wrong with it.
            emit closed(
                OnlineText::tr("The server’s certificate cannot be trusted: %1").arg(errors.constFirst().errorString()),
                true);
        });
        connect(pulse, &QTimer::timeout, this, &SocketConnection::beat);
    }

    ~SocketConnection() override { m_socket->disconnect(this); }
    Q_DISABLE_COPY_MOVE(SocketConnection)

    void send(const QByteArray &message) override
    {
        if (m_socket->isValid())
            m_socket->sendTextMessage(QString::fromUtf8(message));
    }

    qint64 backlog() const override { return m_socket->bytesToWrite(); }

private:
    // Qt answers pings by itself, so those answers too can pile up.
    void beat()
    {
        if (++m_silentBeats > 3 || backlog() > 2 * newsBounds.bytes)
            emit closed(OnlineText::tr("The other end does not answer."), false);
        else if (m_silentBeats > 1 && m_socket->isValid())
            m_socket->ping();
    }

    QWebSocket *m_socket;
    int m_silentBeats = 0;
};

QTimer *newPulse(QObject *parent, std::chrono::seconds interval)
{
    auto *pulse = new QTimer(parent);
    pulse->start(interval);
    return pulse;
}

Result<QSslConfiguration> tlsOf(const Door &door)
{
    constexpr qint64 longest = 1 << 20;
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setPeerVerifyMode(QSslSocket::VerifyNone); // players have tokens, not certificates
    const Result<QByteArray> chain = readFile(door.certificate, longest);
    const Result<QByteArray> key = readFile(door.key, longest);
    tls.setLocalCertificateChain(QSslCertificate::fromData(chain.value_or(QByteArray())));
    if (tls.localCertificate().isNull())
        return failure(door.certificate + ": " + chain.error_or(OnlineText::tr("It holds no certificate in PEM.")));
    tls.setPrivateKey(QSslKey(key.value_or(QByteArray()), tls.localCertificate().publicKey().algorithm()));
    if (tls.privateKey().isNull())
        return failure(
            door.key + ": "
            + key.error_or(OnlineText::tr("It holds no key in PEM of the certificate’s kind, or has a password.")));
    return tls;
}

} // namespace

Link dial(const QUrl &server)
{
    auto *socket = new QWebSocket;
    Link link(new SocketConnection(socket, newsBounds, newPulse(socket, 3s)));
    socket->open(server);
    return link;
}

Result<std::unique_ptr<Listener>> Listener::open(const Door &door, const Welcome &welcome)
{
    const bool isSecure = !door.certificate.isEmpty() || !door.key.isEmpty();
    auto server = std::make_unique<QWebSocketServer>("Sefer", isSecure ? QWebSocketServer::SecureMode
                                                                       : QWebSocketServer::NonSecureMode);
    if (isSecure) {
        const Result<QSslConfiguration> tls = tlsOf(door);
        if (!tls)
            return failure(tls.error());
        server->setSslConfiguration(*tls);
    }
    server->setProxy(QNetworkProxy::NoProxy);
    server->setHandshakeTimeout(5s);
    server->setMaxPendingConnections(1000);
    // Only a browser sends an origin, and no web page has any business here.
    QObject::connect(server.get(), &QWebSocketServer::originAuthenticationRequired,
                     [](QWebSocketCorsAuthenticator *origin) { origin->setAllowed(origin->origin().isEmpty()); });
    // One for all, since Qt goes through all its timers to set one.
    const QTimer *pulse = newPulse(server.get(), 15s);
    QObject::connect(server.get(), &QWebSocketServer::newConnection, [server = server.get(), welcome, pulse] {
        while (QWebSocket *socket = server->nextPendingConnection())
            welcome(Link(new SocketConnection(socket, requestBounds, pulse)), socket->peerAddress());
    });
    if (!server->listen(door.address, door.port))
        return failure(QString("%1:%2: ").arg(door.address.toString()).arg(door.port) + server->errorString());
    return std::make_unique<Listener>(std::move(server));
}

Listener::Listener(std::unique_ptr<QWebSocketServer> server)
    : m_server(std::move(server))
{
}

Listener::~Listener() = default;

QUrl Listener::url() const
{
    return m_server->serverUrl();
}

} // namespace sefer::online
