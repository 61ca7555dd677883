#pragma once

#include "game/content/pack.h"
#include "game/online/connection.h"
#include "game/online/room.h"

#include <QCache>
#include <QHostAddress>

namespace sefer::online {

struct Limits {
    int connections = 10'000;
    int connectionsOfAnAddress = 64; ///< But for loopback, where a proxy stands.
    int rooms = 5000;
    int members = 64; ///< Of a room, with its watchers.
    // A connection's credit: a command costs 1, a look 3, and anything else 10. An address has as much for connecting.
    double credit = 200;
    double creditASecond = 30;
    qint64 backlog = 4 << 20;
    std::chrono::milliseconds greeting = std::chrono::seconds(10);
    std::chrono::milliseconds desertedRoom = std::chrono::minutes(10);
    std::chrono::milliseconds desertedMatch = std::chrono::days(7);
};

/// Rooms for any rule sets, over any transport. It tells nobody of a change before that is on the disk.
class Server : public QObject {
public:
    /// With the rooms that the folder holds. The pack is valid.
    static Result<std::unique_ptr<Server>> open(const QString &folder, Pack pack, turns::RuleSets games,
                                                Limits limits = {});
    Server(FolderLock lock, Pack pack, turns::RuleSets games, Limits limits);

    void accept(Link link, const QHostAddress &from);
    int roomCount() const { return int(m_rooms.size()); }
    /// Why each stored room that is not open could not be. They stay on the disk.
    const QStringList &faults() const { return m_faults; }

private:
    using Clock = std::chrono::steady_clock;

    struct Purse {
        bool pay(double price, const Limits &limits);

        double spent = 0;
        Clock::time_point asOf = Clock::now();
    };
    struct Session {
        Link link;
        QHostAddress address;
        QString id; ///< Empty until its greeting.
        QString name;
        Purse purse;
        Clock::time_point since = Clock::now();
    };
    struct Address {
        int connections = 0;
        Purse purse;
    };

    Result<> restore(const QString &code, const RoomStore::Contents &contents);
    Granted<Offer> offerOf(const QString &game, const QString &map);
    void hear(Session &session, const QByteArray &bytes);
    void send(const Session &session, const QByteArray &message);
    void drop(Connection *connection, std::optional<Refusal> reason = {});
    void tick();

    // In requests.cpp.
    Granted<> greet(Session &session, const QJsonObject &request);
    Granted<> answer(const Session &session, const QJsonObject &request);
    Granted<> answerInRoom(const Session &session, Room &room, const QJsonObject &request);
    void list(const Session &session);
    Granted<Room *> create(const Offer &offer, Room::Terms terms);
    Granted<> enter(const Session &session, Room &room, bool watches);
    Granted<> join(const Session &session, const QJsonObject &request);
    Granted<> matchQuickly(const Session &session, const QJsonObject &request);
    void leave(const Session &session, Room &room);
    void close(Room &room);

    Pack m_pack;
    PackMark m_mark;
    turns::RuleSets m_games;
    Limits m_limits;
    RoomStore m_store;
    House m_house;
    QCache<QString, Offer> m_offers{64};
    std::unordered_map<Connection *, Session> m_sessions;
    QHash<QString, Session *> m_present; ///< By id.
    QHash<QHostAddress, Address> m_addresses;
    std::map<QString, Room> m_rooms; ///< By code.
    QHash<QString, Room *> m_roomOf; ///< By member.
    Clock::time_point m_started = Clock::now();
    QStringList m_faults;
    QTimer m_ticker;
    QTimer m_sweeper;
};

} // namespace sefer::online
