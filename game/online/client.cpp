#include "game/online/client.h"

#include "game/content/schemabuilder.h"

#include <QJsonArray>
#include <QRandomGenerator>

namespace sefer::online {
namespace {

/// What a server may tell of one match, in all.
constexpr qint64 mostMatchBytes = 256 << 20;

} // namespace

std::optional<RoomView> RoomView::from(const QJsonValue &json, const turns::RuleSets &games)
{
    const Result<const turns::RuleSet *> rules = turns::findRuleSet(games, json["game"].toString());
    const QJsonArray seats = json["seats"].toArray();
    if (!rules || seats.size() > turns::maxSeats)
        return {};
    RoomView room{.code = plainLine(json["code"].toString(), codeLength),
                  .rules = *rules,
                  .map = plainLine(json["map"].toString(), 80),
                  .isPublic = json["public"].toBool(),
                  .isPlaying = json["playing"].toBool(),
                  .isFinished = json["finished"].toBool(),
                  .turnSeconds = std::clamp(json["turn_seconds"].toInt(), 0, turns::maxTurnSeconds),
                  .watchers = std::max(json["watchers"].toInt(), 0),
                  .seat = seatOf(json["seat"], int(seats.size())),
                  .isOwner = json["owner"].toBool()};
    for (const QJsonValue seat : seats)
        room.seats.push_back({playerOf(seat["player"]), plainLine(seat["name"].toString()), seat["ready"].toBool(),
                              seat["present"].toBool()});
    return room;
}

Client::Client(std::function<Link()> dial, Identity identity, turns::RuleSets games,
               std::function<void(std::unique_ptr<RemoteMatch>)> takeMatch)
    : m_dial(std::move(dial))
    , m_identity(std::move(identity))
    , m_games(std::move(games))
    , m_takeMatch(std::move(takeMatch))
{
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &Client::open);
    open();
}

void Client::open()
{
    m_link = m_dial();
    connect(m_link.get(), &Connection::received, this, &Client::hear);
    connect(m_link.get(), &Connection::closed, this, &Client::lose);
    connect(m_link.get(), &Connection::opened, this, [this] {
        m_link->send(formatMessage("hello", {{"protocol", protocolVersion},
                                             {"name", m_identity.name},
                                             {"token", m_identity.token},
                                             {"pack", m_identity.pack.toJson()}}));
    });
}

void Client::lose(const QString &cause, bool isFinal)
{
    m_link.reset();
    m_cause = cause;
    m_state = isFinal ? State::Refused : State::Retrying;
    // At different times, so that a restarted server is not met by all its clients at once.
    const int longest = std::min(200 << std::min(m_failures++, 5), 5000);
    if (!isFinal)
        m_retry.start(QRandomGenerator::global()->bounded(longest / 2, longest));
    emit stateChanged();
}

void Client::request(const char *type, const QJsonObject &fields)
{
    if (m_state == State::Online)
        m_link->send(formatMessage(type, fields));
    else
        emit refused(OnlineText::tr("There is no connection just now."));
}

Result<> Client::post(int number, const QString &command)
{
    if (m_state != State::Online)
        return failure(OnlineText::tr("There is no connection just now."));
    m_unacknowledged[number] = command;
    request("play", {{"match", m_matchId}, {"number", number}, {"command", command}});
    return {};
}

// A type that is unknown here is passed over.
void Client::hear(const QByteArray &bytes)
{
    const std::optional<QJsonObject> message = parseMessage(bytes, newsBounds);
    const QString type = message ? message->value("type").toString() : QString();
    m_matchBytes = type == "match" ? 0 : m_matchBytes + (type == "played" ? bytes.size() : 0);
    if (!message || m_matchBytes > mostMatchBytes) {
        lose(OnlineText::tr("The server has sent what Sefer cannot read."), true);
    } else if (type == "refused") {
        hearRefusal(*message);
    } else if (type == "welcome") {
        m_state = State::Online;
        m_failures = 0;
        if (!message->value("room").isString())
            setRoom({});
        emit stateChanged();
    } else if (type == "rooms") {
        m_rooms.clear();
        for (const QJsonValue json : message->value("rooms").toArray()) {
            if (const auto room = RoomView::from(json, m_games); room && m_rooms.size() < maxListedRooms)
                m_rooms.push_back(*room);
        }
        emit roomsChanged();
    } else if (type == "room" || type == "left") {
        setRoom(RoomView::from(*message, m_games));
    } else if (const Result<> followed = hearOfMatch(type, *message); !followed) {
        lose(followed.error(), true);
    }
}

Result<> Client::hearOfMatch(const QString &type, const QJsonObject &message)
{
    if (type == "match")
        return beginMatch(message);
    if (message["match"].toInteger() != m_matchId)
        return {};
    if (type == "ack") {
        if (const auto sent = m_unacknowledged.extract(message["number"].toInt()))
            emit acknowledged(sent.key(), sent.mapped());
    }
    if (!m_match || m_match->isDismissed())
        return {};
    if (type == "clock")
        m_match->setClock(message);
    return type == "played" ? m_match->follow(message) : Result<>();
}

Result<> Client::beginMatch(const QJsonObject &message)
{
    // The match may outlive this.
    const auto poster = [client = QPointer(this)](int number, const QString &command) {
        return client ? client->post(number, command) : failure(OnlineText::tr("There is no connection just now."));
    };
    return RemoteMatch::from(message, m_games, poster).transform([&](std::unique_ptr<RemoteMatch> &&match) {
        if (const qint64 id = message["match"].toInteger(); std::exchange(m_matchId, id) != id)
            m_unacknowledged.clear();
        if (m_match)
            m_match->dismiss();
        m_match = match.get();
        nameOccupants();
        for (const auto &[number, command] : auto(m_unacknowledged))
            std::ignore = post(number, command);
        m_takeMatch(std::move(match));
    });
}

void Client::hearRefusal(const QJsonObject &message)
{
    const qsizetype index = Codec<Refusal>::keys().indexOf(message["reason"].toString());
    Denial denial{Refusal(std::max<qsizetype>(index, 0)), plainLine(message["detail"].toString(), 300)};
    //: Both are numbers.
    const QString versions = OnlineText::tr("It speaks version %1, and this Sefer version %2.");
    //: Each is a pack's title, with a mark of its rules.
    const QString packs = OnlineText::tr("It has “%1”, and you have “%2”.");
    if (denial.reason == Refusal::Protocol)
        denial.detail = versions.arg(message["protocol"].toInt()).arg(protocolVersion);
    if (denial.reason == Refusal::Pack)
        denial.detail = packs.arg(PackMark::fromJson(message["pack"]).toString(), m_identity.pack.toString());
    if (m_state != State::Online || !message.contains("request")) {
        lose(textOf(denial), denial.reason <= Refusal::Replaced);
        return;
    }
    if (message["request"] == "play") {
        m_unacknowledged.clear();
        if (m_match)
            m_match->retract();
    }
    emit refused(textOf(denial));
}

void Client::setRoom(std::optional<RoomView> room)
{
    m_room = std::move(room);
    if (m_room)
        nameOccupants();
    else if (m_match)
        m_match->dismiss();
    emit roomChanged();
}

void Client::nameOccupants()
{
    if (!m_match || !m_room)
        return;
    QStringList names;
    std::ranges::transform(m_room->seats, std::back_inserter(names), &RoomView::Seat::name);
    m_match->setOccupants(names);
}

} // namespace sefer::online
