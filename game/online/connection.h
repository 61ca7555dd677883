#pragma once

#include <QObject>

namespace sefer::online {

/// Carries whole messages, in order, between a client and a server. It is all that either knows of a transport.
class Connection : public QObject {
    Q_OBJECT

public:
    /// Drops it if the link is down.
    virtual void send(const QByteArray &message) = 0;
    /// The bytes that the other end has yet to take.
    virtual qint64 backlog() const = 0;

signals:
    /// For a client's. A server's is open from the start.
    void opened();
    void received(const QByteArray &message);
    /// With `isFinal`, trying again would not help.
    void closed(const QString &cause, bool isFinal);
};

/// It may be dropped from within one of its own signals, and sends none afterwards.
struct HangUp {
    void operator()(Connection *connection) const
    {
        connection->disconnect();
        connection->deleteLater();
    }
};
using Link = std::unique_ptr<Connection, HangUp>;

} // namespace sefer::online
