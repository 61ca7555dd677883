#pragma once

#include "game/online/connection.h"
#include "game/online/remotematch.h"

#include <QPointer>
#include <QTimer>

namespace sefer::online {

/// A room as a server has told of it, made safe to show.
struct RoomView {
    struct Seat {
        bool isFree() const { return player == turns::Player::Person && name.isEmpty(); }

        turns::Player player = turns::Player::Person;
        QString name;
        bool isReady = false;
        bool isPresent = false;
    };

    /// Nothing if it is of a game that is unknown here.
    static std::optional<RoomView> from(const QJsonValue &json, const turns::RuleSets &games);

    QString code;
    const turns::RuleSet *rules = nullptr;
    QString map;
    bool isPublic = false;
    bool isPlaying = false;
    bool isFinished = false; ///< Whether it still has its last match.
    int turnSeconds = 0;
    int watchers = 0;
    std::vector<Seat> seats;
    // Of the one room that the client is in.
    int seat = turns::onlooker;
    bool isOwner = false;
};

/// A player's side of the protocol. It connects again whenever the link is lost, and sends again each command that
/// has not been acknowledged.
class Client : public QObject {
    Q_OBJECT

public:
    enum class State { Connecting, Online, Retrying, Refused };

    struct Identity {
        QString name;
        QString token;
        PackMark pack;
    };

    /// `takeMatch` gets a new copy of the room's match as it begins, and after each connection.
    Client(std::function<Link()> dial, Identity identity, turns::RuleSets games,
           std::function<void(std::unique_ptr<RemoteMatch>)> takeMatch);

    State state() const { return m_state; }
    /// Why it is retrying, or was refused.
    QString cause() const { return m_cause; }
    const std::vector<RoomView> &rooms() const { return m_rooms; }
    const std::optional<RoomView> &room() const { return m_room; }

    /// Any request but `hello` and `play`.
    void request(const char *type, const QJsonObject &fields = {});

signals:
    void stateChanged();
    void roomsChanged();
    void roomChanged();
    void refused(const QString &reason);
    /// That command of this seat's is on the server's disk.
    void acknowledged(int number, const QString &command);

private:
    void open();
    void lose(const QString &cause, bool isFinal);
    void hear(const QByteArray &bytes);
    Result<> hearOfMatch(const QString &type, const QJsonObject &message);
    void hearRefusal(const QJsonObject &message);
    void setRoom(std::optional<RoomView> room);
    Result<> beginMatch(const QJsonObject &message);
    Result<> post(int number, const QString &command);
    void nameOccupants();

    std::function<Link()> m_dial;
    Identity m_identity;
    turns::RuleSets m_games;
    std::function<void(std::unique_ptr<RemoteMatch>)> m_takeMatch;
    Link m_link;
    State m_state = State::Connecting;
    QString m_cause;
    QTimer m_retry;
    int m_failures = 0;
    std::vector<RoomView> m_rooms;
    std::optional<RoomView> m_room;
    QPointer<RemoteMatch> m_match;
    qint64 m_matchId = 0;
    qint64 m_matchBytes = 0;
    std::map<int, QString> m_unacknowledged; ///< By number.
};

} // namespace sefer::online
