#include "game/online/server.h"

#include "game/content/schemabuilder.h"

#include <QJsonDocument>
#include <QPointer>

using namespace std::chrono_literals;

namespace sefer::online {
namespace {

constexpr double heavyPrice = 10;
constexpr int longestMap = 400;

QJsonObject fieldsOf(const Denial &denial)
{
    return {{"reason", keyOf(denial.reason)}, {"detail", denial.detail}};
}

} // namespace

bool Server::Purse::pay(double price, const Limits &limits)
{
    const Clock::time_point now = Clock::now();
    const std::chrono::duration<double> passed = now - std::exchange(asOf, now);
    spent = std::max(spent - (passed.count() * limits.creditASecond), 0.0);
    const bool isCovered = spent + price <= limits.credit;
    spent += isCovered ? price : 0;
    return isCovered;
}

Result<std::unique_ptr<Server>> Server::open(const QString &folder, Pack pack, turns::RuleSets games, Limits limits)
{
    Result<FolderLock> lock = makeFolder(folder).and_then([&] { return FolderLock::acquire(folder); });
    if (!lock)
        return failure(folder + ": " + lock.error());
    auto server = std::make_unique<Server>(std::move(*lock), std::move(pack), std::move(games), limits);
    return server->m_store.load(folder).transform([&](const RoomStore::Contents &contents) {
        for (const QString &code : contents.rooms.keys()) {
            if (const Result<> restored = server->restore(code, contents); !restored)
                server->m_faults.append(code + ": " + restored.error());
        }
        return std::move(server);
    });
}

Server::Server(FolderLock lock, Pack pack, turns::RuleSets games, Limits limits)
    : m_pack(std::move(pack))
    , m_mark(PackMark::of(m_pack))
    , m_games(std::move(games))
    , m_limits(limits)
    , m_store(std::move(lock))
    , m_house{m_pack, m_store, [this](const QString &id) { return m_present.contains(id); },
              [this](const QString &id, const QByteArray &message) {
                  if (const Session *session = m_present.value(id))
                      send(*session, message);
              }}
{
    connect(&m_ticker, &QTimer::timeout, this, &Server::tick);
    m_ticker.start(std::min({1000ms, limits.greeting, limits.desertedRoom}));
    connect(&m_sweeper, &QTimer::timeout, &m_store, &RoomStore::sweep);
    m_sweeper.start(10min);
}

// A match carries its setup, so it goes on even if the pack has changed.
Result<> Server::restore(const QString &code, const RoomStore::Contents &contents)
{
    const RoomStore::Contents::Room stored = contents.rooms[code];
    const QJsonObject record = QJsonDocument::fromJson(stored.record).object();
    Granted<Offer> offer = offerOf(record["game"].toString(), record["map"].toString());
    std::optional<turns::Match> match;
    if (stored.match != 0) {
        Result<turns::StoredMatch> read = turns::parseMatch(contents.matches[stored.match], m_games);
        if (!read || !read->damage.isEmpty())
            return failure(read ? read->damage : read.error());
        match = std::move(read->match);
        if (!offer || offer->seats != match->seatCount())
            offer = Offer{&match->rules(), record["map"].toString(), match->terms().setup, match->seatCount()};
    }
    if (!offer)
        return failure(textOf(offer.error()));
    Room &room = m_rooms.try_emplace(code, m_house, code, *offer, Room::Terms()).first->second;
    room.restore(record, stored.match, std::move(match));
    for (const QString &id : room.memberIds())
        m_roomOf.insert(id, &room);
    return {};
}

Granted<Offer> Server::offerOf(const QString &game, const QString &map)
{
    if (map.size() > longestMap)
        return deny(Refusal::Setup);
    const QString key = game + ' ' + map;
    if (const Offer *known = m_offers.object(key))
        return *known;
    const Result<turns::Match> sample = turns::findRuleSet(m_games, game).and_then([&](const turns::RuleSet *rules) {
        return rules->setupOf(m_pack, map).and_then([&](const QJsonObject &setup) {
            return turns::Match::begin(*rules, {setup});
        });
    });
    if (!sample || sample->outcome())
        return deny(Refusal::Setup, sample.error_or(turns::TurnText::tr("The match is over.")));
    const Offer offer{&sample->rules(), map, sample->terms().setup, sample->seatCount()};
    m_offers.insert(key, new Offer(offer));
    return offer;
}

void Server::accept(Link link, const QHostAddress &from)
{
    Connection *connection = link.get();
    Session &session = m_sessions[connection] = {std::move(link), from};
    Address &address = m_addresses[from];
    ++address.connections;
    const bool isGreedy =
        !from.isLoopback()
        && (address.connections > m_limits.connectionsOfAnAddress || !address.purse.pay(heavyPrice, m_limits));
    if (isGreedy || std::ssize(m_sessions) > m_limits.connections) {
        drop(connection, Refusal::TooManyConnections);
        return;
    }
    connect(connection, &Connection::received, this,
            [this, &session](const QByteArray &bytes) { hear(session, bytes); });
    connect(connection, &Connection::closed, this, [this, connection] { drop(connection); });
}

void Server::hear(Session &session, const QByteArray &bytes)
{
    const std::optional<QJsonObject> request = parseMessage(bytes, requestBounds);
    const QString type = request ? request->value("type").toString() : QString();
    if (!request || !session.purse.pay(type == "play" ? 1 : type == "look" ? 3 : heavyPrice, m_limits)) {
        drop(session.link.get(), request ? Refusal::TooFast : Refusal::Malformed);
        return;
    }
    const bool isStranger = session.id.isEmpty();
    Granted<> granted = deny(Refusal::Storage);
    if (m_store.fault().isEmpty())
        granted = isStranger ? greet(session, *request) : answer(session, *request);
    if (granted)
        return;
    QJsonObject fields = fieldsOf(granted.error());
    fields.insert("request", type.left(40));
    if (isStranger) {
        fields.insert("protocol", protocolVersion);
        fields.insert("pack", m_mark.toJson());
    }
    // These two tell of no change, and the disk may never come back.
    if (isStranger || granted.error().reason == Refusal::Storage)
        session.link->send(formatMessage("refused", fields));
    else
        send(session, formatMessage("refused", fields));
    if (isStranger || session.link->backlog() > m_limits.backlog)
        drop(session.link.get());
}

void Server::send(const Session &session, const QByteArray &message)
{
    m_store.then([this, connection = QPointer(session.link.get()), message] {
        if (connection && connection->backlog() <= m_limits.backlog) {
            connection->send(message);
        } else if (connection) {
            // Later, since a room may be going through its members.
            QMetaObject::invokeMethod(this, [this, connection] { drop(connection); }, Qt::QueuedConnection);
        }
    });
}

void Server::drop(Connection *connection, std::optional<Refusal> reason)
{
    const auto held = m_sessions.extract(connection);
    if (!held)
        return;
    const Session &session = held.mapped();
    if (reason)
        connection->send(formatMessage("refused", fieldsOf({*reason})));
    --m_addresses[session.address].connections;
    if (Room *room = m_roomOf.value(session.id); m_present.remove(session.id) && room)
        room->publish();
}

void Server::tick()
{
    std::vector<Connection *> mute;
    for (const auto &[connection, session] : m_sessions) {
        if (session.id.isEmpty() && Clock::now() - session.since > m_limits.greeting)
            mute.push_back(connection);
    }
    for (Connection *connection : mute)
        drop(connection);
    m_addresses.removeIf(
        [](const auto &entry) { return entry->connections == 0 && Clock::now() - entry->purse.asOf > 1min; });
    for (auto next = m_rooms.begin(); next != m_rooms.end();) {
        Room &room = (next++)->second;
        room.tick();
        // After a restart, its members first have time to come back.
        if (Clock::now() - m_started > m_limits.desertedRoom
            && room.desertedFor() > (room.isPlaying() ? m_limits.desertedMatch : m_limits.desertedRoom))
            close(room);
    }
}

} // namespace sefer::online
