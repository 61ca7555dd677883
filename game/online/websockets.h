#pragma once

#include "game/online/connection.h"
#include "game/storage/files.h"

#include <QHostAddress>
#include <QUrl>

class QWebSocketServer;

// The transport on WebSockets. A link that stays silent, though it is pinged, is closed.
namespace sefer::online {

/// No TLS error is ever ignored.
Link dial(const QUrl &server);

struct Door {
    QHostAddress address = QHostAddress::LocalHost;
    quint16 port = 0; ///< Any free one at 0.
    /// PEM files, for TLS; both empty without.
    QString certificate;
    QString key;
};

class Listener {
public:
    using Welcome = std::function<void(Link, const QHostAddress &from)>;

    static Result<std::unique_ptr<Listener>> open(const Door &door, const Welcome &welcome);
    explicit Listener(std::unique_ptr<QWebSocketServer> server);
    ~Listener();
    Q_DISABLE_COPY_MOVE(Listener)

    QUrl url() const;

private:
    std::unique_ptr<QWebSocketServer> m_server;
};

} // namespace sefer::online
