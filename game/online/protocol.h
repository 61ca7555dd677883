#pragma once

#include "game/turns/match.h"

#include <QUrl>

// What a server and its clients both know. docs/protocol.md describes the messages.
namespace sefer::online {
Q_NAMESPACE

struct OnlineText {
    Q_DECLARE_TR_FUNCTIONS(OnlineText)
};

constexpr int protocolVersion = 1;
constexpr quint16 defaultPort = 47650;
constexpr int maxNameLength = 24;
constexpr int codeLength = 12;
constexpr int maxListedRooms = 100;

/// The most that one message may be.
struct Bounds {
    qint64 bytes;
    int depth;
};
constexpr Bounds requestBounds{16 << 10, 8};
/// A match's first message has its whole setup and history.
constexpr Bounds newsBounds{32 << 20, 24};

enum class Refusal {
    Malformed,
    Protocol,
    Pack,
    Name,
    Replaced,
    TooFast,
    TooManyConnections,
    TooManyRooms,
    Storage,
    NoSuchRoom,
    RoomFull,
    InRoom,
    NotInRoom,
    NotOwner,
    NotSeated,
    SeatTaken,
    Playing,
    Setup,
    Stale,
    Rules
};
Q_ENUM_NS(Refusal)

/// A refusal, and perhaps more about it in the server's language.
struct Denial {
    Refusal reason;
    QString detail;
};
template<class T = void>
using Granted = std::expected<T, Denial>;

inline std::unexpected<Denial> deny(Refusal reason, const QString &detail = {})
{
    return std::unexpected(Denial{reason, detail});
}

QString textOf(const Denial &denial);

/// An object with a `type`, within the bounds; or else nothing.
std::optional<QJsonObject> parseMessage(const QByteArray &bytes, Bounds bounds);
QByteArray formatMessage(const char *type, QJsonObject fields = {});

/// One line, without the characters that would hide or reorder text, and cut to `length`.
QString plainLine(const QString &text, int length = maxNameLength);

/// Which pack a side plays with.
struct PackMark {
    static PackMark of(const Pack &pack);
    static PackMark fromJson(const QJsonValue &json);
    QJsonObject toJson() const { return {{"title", title}, {"hash", hash}}; }
    QString toString() const { return title + " (" + hash.left(8) + ')'; }

    QString title;
    QString hash;
};

QJsonArray jsonOf(turns::Seats seats);
turns::Seats seatsOf(const QJsonValue &json);
/// Null for an onlooker.
QJsonValue jsonOfSeat(int seat);
/// An onlooker, unless it is one of so many seats.
int seatOf(const QJsonValue &json, int seats = turns::maxSeats);
/// A person, unless it names the computer.
turns::Player playerOf(const QJsonValue &json);

/// A server, and perhaps a room on it.
struct Invitation {
    /// From a host's name, or a ws: or wss: address, either perhaps followed by # and a code.
    static Result<Invitation> parse(const QString &text);
    QString toString() const;

    QUrl server;
    QString code;
};

} // namespace sefer::online
