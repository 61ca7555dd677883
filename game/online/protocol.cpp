#include "game/online/protocol.h"

#include "game/content/jsonfile.h"
#include "game/content/pack.h"
#include "game/content/schemabuilder.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace sefer::online {

QString textOf(const Denial &denial)
{
    const std::array texts{OnlineText::tr("The server has not understood a message."),
                           OnlineText::tr("The server speaks another version of the protocol."),
                           OnlineText::tr("The server plays with another pack."),
                           OnlineText::tr("Choose a name first."),
                           OnlineText::tr("You have connected from another window."),
                           OnlineText::tr("That was too much at once for the server."),
                           OnlineText::tr("The server has too many connections."),
                           OnlineText::tr("The server has no space for another room."),
                           OnlineText::tr("The server cannot write to its disk, so nothing can change for now."),
                           OnlineText::tr("There is no such room. It may have closed."),
                           OnlineText::tr("The room is full."),
                           OnlineText::tr("Leave your room first."),
                           OnlineText::tr("You are in no room."),
                           OnlineText::tr("Only the room’s owner can do that."),
                           OnlineText::tr("Take a seat first."),
                           OnlineText::tr("That seat is not free."),
                           OnlineText::tr("A match is being played."),
                           OnlineText::tr("The match cannot be set up that way."),
                           OnlineText::tr("The match had moved on before your move arrived."),
                           OnlineText::tr("The server has refused the move.")};
    return (texts.at(size_t(denial.reason)) + ' ' + denial.detail).trimmed();
}

std::optional<QJsonObject> parseMessage(const QByteArray &bytes, Bounds bounds)
{
    const QJsonObject message = bytes.size() > bounds.bytes ? QJsonObject() : QJsonDocument::fromJson(bytes).object();
    return message["type"].isString() && nestsWithin(message, bounds.depth) ? std::optional(message) : std::nullopt;
}

QByteArray formatMessage(const char *type, QJsonObject fields)
{
    fields.insert("type", type);
    return QJsonDocument(fields).toJson(QJsonDocument::Compact);
}

QString plainLine(const QString &text, int length)
{
    QList<uint> kept = text.left(4 * length).simplified().toUcs4();
    kept.removeIf([](char32_t point) { return !QChar::isPrint(point) || point == QChar::ReplacementCharacter; });
    const std::u32string points(kept.begin(), kept.begin() + std::min<qsizetype>(kept.size(), length));
    return QString::fromStdU32String(points).trimmed();
}

PackMark PackMark::of(const Pack &pack)
{
    return {pack.manifest.title, ruleHash(pack)};
}

PackMark PackMark::fromJson(const QJsonValue &json)
{
    return {plainLine(json["title"].toString(), 80), plainLine(json["hash"].toString(), 80)};
}

QJsonArray jsonOf(turns::Seats seats)
{
    QJsonArray json;
    for (int seat = 0; seat < turns::maxSeats; ++seat) {
        if (seats.test(seat))
            json.append(seat);
    }
    return json;
}

turns::Seats seatsOf(const QJsonValue &json)
{
    turns::Seats seats;
    for (const auto &seat : json.toArray())
        seats.set(seatOf(seat));
    return seats.reset(turns::onlooker);
}

QJsonValue jsonOfSeat(int seat)
{
    return seat == turns::onlooker ? QJsonValue() : seat;
}

int seatOf(const QJsonValue &json, int seats)
{
    const int seat = json.toInt(-1);
    return seat >= 0 && seat < seats ? seat : turns::onlooker;
}

turns::Player playerOf(const QJsonValue &json)
{
    static const QStringList computers = turns::computerKeys();
    return turns::Player(computers.indexOf(json.toString()) + 1);
}

Result<Invitation> Invitation::parse(const QString &text)
{
    const bool isBare = !text.contains("://");
    QUrl url((isBare ? "ws://" : "") + text.trimmed().left(500), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "ws" && url.scheme() != "wss")
        || !url.userInfo().isEmpty())
        return failure(
            OnlineText::tr("That is neither an invitation nor a server’s address, such as wss://example.org."));
    url.setPort(url.port(isBare ? defaultPort : -1));
    url.setPath(url.path() == "/" ? QString() : url.path());
    return Invitation{url.adjusted(QUrl::RemoveFragment), url.fragment()};
}

QString Invitation::toString() const
{
    return server.toString() + (code.isEmpty() ? QString() : '#' + code);
}

} // namespace sefer::online
