#pragma once

#include "game/online/hostedmatch.h"

#include <QDeadlineTimer>

namespace sefer::online {

/// A game on a map, ready to be played.
struct Offer {
    Granted<> allows(const Pack &pack, const QJsonObject &choice) const;

    const turns::RuleSet *rules = nullptr;
    QString map;
    QJsonObject setup;
    int seats = 0;
};

/// What a room needs of its server. A member is known by the hash of its token.
struct House {
    const Pack &pack;
    RoomStore &store;
    std::function<bool(const QString &id)> isPresent;
    /// It leaves once all that led to it is on the disk.
    std::function<void(const QString &id, const QByteArray &message)> send;
};

/// Who sits where, and the match between them. Every change is stored, and told to those who are there.
class Room {
public:
    struct Terms {
        bool isPublic = false;
        bool isQuick = false;
        int turnSeconds = 0;
    };

    Room(const House &house, QString code, Offer offer, Terms terms);
    ~Room() = default;
    Q_DISABLE_COPY_MOVE(Room)
    /// From its stored record. Its match waits for its players to come back.
    void restore(const QJsonObject &record, qint64 matchId, std::optional<turns::Match> match);

    const QString &code() const { return m_code; }
    const Offer &offer() const { return m_offer; }
    const Terms &terms() const { return m_terms; }
    QStringList memberIds() const;
    bool isPlaying() const { return m_match && !m_match->match().outcome(); }
    bool isAttended() const { return owner() != nullptr; }
    /// Before its first match.
    bool wantsPlayers() const { return !m_match && freeSeat() != turns::onlooker && !missesPlayer(); }
    bool isPlayedBy(const QString &id) const { return isPlaying() && seatOfMember(id) != turns::onlooker; }
    /// How long nobody has been in it.
    std::chrono::milliseconds desertedFor() const;
    QJsonObject summary() const;

    /// In the first free seat, unless it only watches. Absent watchers make way, and their ids are given.
    Granted<QStringList> admit(const QString &id, const QString &name, bool watches, int mostMembers);
    /// A player in a match resigns.
    void release(const QString &id);
    void welcomeBack(const QString &id, const QString &name);
    /// Stores it, and tells who sits where.
    void publish();
    void tellSeating() const;
    /// Now and then.
    void tick();

    // A member's requests.
    Granted<> sit(const QString &id, int seat);
    Granted<> fill(const QString &id, int seat, turns::Player player);
    /// For its own seat, or, from the owner, for one of the computer's.
    Granted<> choose(const QString &id, int seat, const QJsonObject &choice);
    Granted<> setReady(const QString &id, bool isReady);
    Granted<> play(const QString &id, qint64 match, int number, const QString &command);
    void tellStanding(const QString &id) const;
    void tellMatch(const QString &id) const;

private:
    struct Member {
        QString id;
        QString name;
        int seat = turns::onlooker;
        bool isReady = false;
        QJsonObject choice;
    };
    struct Seat {
        turns::Player player = turns::Player::Person;
        QJsonObject choice; ///< The computer's.
    };

    Member &memberOf(const QString &id) { return *std::ranges::find(m_members, id, &Member::id); }
    int seatOfMember(const QString &id) const { return std::ranges::find(m_members, id, &Member::id)->seat; }
    const Member *occupantOf(int seat) const;
    /// The longest in the room of those who are there.
    const Member *owner() const;
    bool missesPlayer() const;
    bool isFree(int seat) const;
    int freeSeat() const;
    Granted<bool> publishOrBegin();
    Granted<> beginIfReady();
    void forgetMatch();
    void host(qint64 id, turns::Match match);
    void tell(const std::function<QByteArray(int viewer)> &messageFor) const;

    const House &m_house;
    QString m_code;
    Offer m_offer;
    Terms m_terms;
    std::vector<Member> m_members;
    std::vector<Seat> m_seats;
    std::unique_ptr<HostedMatch> m_match;
    qint64 m_lastAttended = 0; ///< In milliseconds since 1970.
    /// After a restart: until when the match waits for all its players, once the first is back.
    std::optional<QDeadlineTimer> m_grace;
};

} // namespace sefer::online
