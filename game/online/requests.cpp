#include "game/online/server.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QRandomGenerator>

#include <ranges>

// What the server does for each request.
namespace sefer::online {
namespace {

constexpr int quickTurnSeconds = 90;
constexpr int shortestTurnSeconds = 5;
constexpr int shortestToken = 32;

// 60 bits, in letters and digits that are not taken for each other.
QString newCode()
{
    const QString alphabet = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
    QString code;
    while (code.size() < codeLength)
        code += alphabet[QRandomGenerator::system()->bounded(alphabet.size())];
    return code;
}

} // namespace

Granted<> Server::greet(Session &session, const QJsonObject &request)
{
    const QByteArray token = request["token"].toString().toUtf8();
    if (request["type"] != "hello")
        return deny(Refusal::Malformed);
    if (request["protocol"] != protocolVersion)
        return deny(Refusal::Protocol);
    if (request.contains("pack") && PackMark::fromJson(request["pack"]).hash != m_mark.hash)
        return deny(Refusal::Pack);
    session.name = plainLine(request["name"].toString());
    if (token.size() < shortestToken || session.name.isEmpty())
        return deny(session.name.isEmpty() ? Refusal::Name : Refusal::Malformed);
    session.id = QCryptographicHash::hash(token, QCryptographicHash::Sha256).toHex();
    if (const Session *former = m_present.value(session.id))
        drop(former->link.get(), Refusal::Replaced);
    m_present.insert(session.id, &session);

    QJsonArray games;
    for (const turns::RuleSet *rules : m_games)
        games.append(rules->id());
    Room *room = m_roomOf.value(session.id);
    send(session, formatMessage("welcome", {{"protocol", protocolVersion},
                                            {"pack", m_mark.toJson()},
                                            {"games", games},
                                            {"room", room ? room->code() : QJsonValue()}}));
    if (room)
        room->welcomeBack(session.id, session.name);
    return {};
}

Granted<> Server::answer(const Session &session, const QJsonObject &request)
{
    const QString type = request["type"].toString();
    if (type == "list") {
        list(session);
        return {};
    }
    if (type == "join")
        return join(session, request);
    if (Room *room = m_roomOf.value(session.id))
        return answerInRoom(session, *room, request);
    if (type == "quick")
        return matchQuickly(session, request);
    if (type == "create") {
        const Room::Terms terms{request["public"].toBool(), false, request["turn_seconds"].toInt()};
        return offerOf(request["game"].toString(), request["map"].toString())
            .and_then([&](const Offer &offer) { return create(offer, terms); })
            .and_then([&](Room *room) { return enter(session, *room, false); });
    }
    return deny(Refusal::NotInRoom);
}

// An invitation may find a player still in the room of the last match.
Granted<> Server::join(const Session &session, const QJsonObject &request)
{
    const auto found = m_rooms.find(request["code"].toString().toUpper());
    Room *former = m_roomOf.value(session.id);
    if (found == m_rooms.end())
        return deny(Refusal::NoSuchRoom);
    if (former == &found->second) {
        former->tellSeating();
        return {};
    }
    if (former && former->isPlayedBy(session.id))
        return deny(Refusal::InRoom);
    if (former)
        leave(session, *former);
    return enter(session, found->second, request["watch"].toBool());
}

Granted<> Server::answerInRoom(const Session &session, Room &room, const QJsonObject &request)
{
    const QString type = request["type"].toString();
    const int seat = seatOf(request["seat"], room.offer().seats);
    if (seat == turns::onlooker && !request["seat"].isNull() && request.contains("seat"))
        return deny(Refusal::SeatTaken);
    if (type == "play")
        return room.play(session.id, request["match"].toInteger(), request["number"].toInt(-1),
                         request["command"].toString());
    if (type == "sit")
        return room.sit(session.id, seat);
    if (type == "fill" && playerOf(request["player"]) == turns::Player::Person && request["player"] != "person")
        return deny(Refusal::Malformed);
    if (type == "fill")
        return room.fill(session.id, seat, playerOf(request["player"]));
    if (type == "mode")
        return room.choose(session.id, seat, request["body"].toObject());
    if (type == "ready")
        return room.setReady(session.id, request["ready"].toBool(true));
    if (type == "look")
        room.tellStanding(session.id);
    else if (type == "resume")
        room.tellMatch(session.id);
    else if (type == "leave")
        leave(session, room);
    else
        return deny(type == "create" || type == "quick" ? Refusal::InRoom : Refusal::Malformed);
    return {};
}

// Those that want players come first.
void Server::list(const Session &session)
{
    QJsonArray rooms;
    for (const bool wanting : {true, false}) {
        for (const Room &room : m_rooms | std::views::values) {
            if (rooms.size() < maxListedRooms && room.terms().isPublic && room.wantsPlayers() == wanting
                && room.isAttended())
                rooms.append(room.summary());
        }
    }
    send(session, formatMessage("rooms", {{"rooms", rooms}}));
}

Granted<Room *> Server::create(const Offer &offer, Room::Terms terms)
{
    if (roomCount() >= m_limits.rooms)
        return deny(Refusal::TooManyRooms);
    if (terms.turnSeconds > turns::maxTurnSeconds
        || (terms.turnSeconds != 0 && terms.turnSeconds < shortestTurnSeconds))
        return deny(Refusal::Setup);
    QString code = newCode();
    while (m_rooms.contains(code))
        code = newCode();
    return &m_rooms.try_emplace(code, m_house, code, offer, terms).first->second;
}

Granted<> Server::enter(const Session &session, Room &room, bool watches)
{
    return room.admit(session.id, session.name, watches, m_limits.members).transform([&](const QStringList &gone) {
        for (const QString &id : gone)
            m_roomOf.remove(id);
        m_roomOf.insert(session.id, &room);
    });
}

Granted<> Server::matchQuickly(const Session &session, const QJsonObject &request)
{
    const QString map = request["map"].toString();
    const QJsonObject choice = request["body"].toObject();
    const Granted<Offer> offer = offerOf(request["game"].toString(), map);
    if (!offer)
        return std::unexpected(offer.error());
    if (Granted<> allowed = choice.isEmpty() ? Granted<>() : offer->allows(m_pack, choice); !allowed)
        return allowed;
    const auto waiting = std::ranges::find_if(m_rooms, [&](const auto &entry) {
        const Room &room = entry.second;
        return room.terms().isQuick && room.wantsPlayers() && room.isAttended()
               && room.offer().rules->id() == request["game"].toString() && (map.isEmpty() || room.offer().map == map);
    });
    const Granted<Room *> room =
        waiting == m_rooms.end() ? create(*offer, {true, true, quickTurnSeconds}) : &waiting->second;
    return room.and_then([&](Room *found) { return enter(session, *found, false); })
        .and_then([&] { return choice.isEmpty() ? Granted<>() : (*room)->choose(session.id, turns::onlooker, choice); })
        .and_then([&] { return (*room)->setReady(session.id, true); });
}

void Server::leave(const Session &session, Room &room)
{
    room.release(session.id);
    m_roomOf.remove(session.id);
    if (room.memberIds().isEmpty())
        close(room);
    send(session, formatMessage("left"));
}

void Server::close(Room &room)
{
    for (const QString &id : room.memberIds())
        m_roomOf.remove(id);
    m_store.removeRoom(room.code());
    m_rooms.erase(QString(room.code()));
}

} // namespace sefer::online
