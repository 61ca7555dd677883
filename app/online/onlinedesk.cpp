#include "app/online/onlinedesk.h"

#include "app/online/host.h"
#include "app/platform/language.h"
#include "app/turns/rulesets.h"
#include "game/content/schemabuilder.h"
#include "game/online/client.h"
#include "game/tactics/skirmish.h"

#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>
#include <QRandomGenerator>

namespace sefer {

using namespace online;

namespace {

QString seeded(const QString &map, qint64 seed)
{
    return tactics::Skirmish::named(map) ? map + ':' + QString::number(seed) : map;
}

} // namespace

OnlineDesk::OnlineDesk(const Places &places, DuelHall &hall)
    : m_places(places)
    , m_hall(hall)
    , m_settings(places.settings(), QSettings::IniFormat)
    , m_tokens(places.tokens(), m_settings)
{
}

OnlineDesk::~OnlineDesk() = default;

void OnlineDesk::usePack(const Pack &pack)
{
    m_pack = pack;
}

void OnlineDesk::retranslate()
{
    emit stateChanged();
    emit roomsChanged();
    emit roomChanged();
}

OnlineDesk::State OnlineDesk::state() const
{
    if (!m_client)
        return m_attempt ? State::Connecting : State::Offline;
    return std::array{State::Connecting, State::Online, State::Retrying, State::Offline}.at(size_t(m_client->state()));
}

QString OnlineDesk::status() const
{
    //: %1 is a server's name.
    const QString secure = tr("Connected to %1");
    //: %1 is a server's name.
    const QString plain = tr("Connected to %1, not encrypted");
    const QString connected = m_server.scheme() == "wss" ? secure : plain;
    const std::array texts{tr("Not connected"), tr("Connecting…"),
                           isHosting() ? tr("Hosting: your network can reach this computer")
                                       : connected.arg(m_server.host()),
                           tr("No connection; trying again…")};
    QStringList away;
    for (const ChairInfo &chair : state() == State::Online ? chairs() : QList<ChairInfo>()) {
        if (chair.player == 0 && !chair.present && (!chair.name.isEmpty() || room().playing || room().finished))
            away.append(chair.name.isEmpty() ? chair.side : chair.name);
    }
    //: Under the state of the connection. %1 is a list of the players who are not connected, or have left.
    return texts.at(size_t(state())) + (away.isEmpty() ? QString() : '\n' + tr("Away: %1").arg(away.join(", ")));
}

QString OnlineDesk::cause() const
{
    return m_client ? (state() == State::Online ? QString() : m_client->cause()) : m_fault;
}

const RoomView *OnlineDesk::joined() const
{
    return m_client && m_client->room() ? &*m_client->room() : nullptr;
}

QList<MapChoice> OnlineDesk::mapsOf(const QString &game) const
{
    QList<MapChoice> maps;
    if (game == tactics::rules().id()) {
        std::vector<const Map *> all = sefer::mapsOf(m_pack);
        std::ranges::stable_sort(all, {}, &Map::tutorial);
        for (const Map *map : all)
            maps.append({map->id, nameOf(m_pack.maps, *map)});
        for (const int players : {2, 3, 4, 6, 8}) {
            maps.append(
                {QString("skirmish:squares:%1").arg(players), tr("Skirmish for %n, on squares", nullptr, players)});
            maps.append(
                {QString("skirmish:hexagons:%1").arg(players), tr("Skirmish for %n, on hexagons", nullptr, players)});
        }
    } else if (game == boards::tron().id()) {
        for (const QString size : {"6x9", "8x8", "10x10", "16x16"})
            maps.append({size, QString(size).replace("x", " × ")});
    }
    return maps;
}

RoomInfo OnlineDesk::infoOf(const RoomView &room) const
{
    const QList<MapChoice> maps = mapsOf(room.rules->id());
    const auto map = std::ranges::find(maps, room.map.section(':', 0, 2), &MapChoice::key);
    QStringList names;
    std::ranges::transform(room.seats, std::back_inserter(names), &RoomView::Seat::name);
    names.removeAll(QString());
    const int free = room.isPlaying ? 0 : int(std::ranges::count_if(room.seats, &RoomView::Seat::isFree));
    QStringList facts{names.join(", "),
                      room.isPlaying ? tr("Playing") : QString(),
                      free > 0 ? tr("%n free seat(s)", nullptr, free) : QString(),
                      room.turnSeconds > 0 ? tr("%n second(s) a turn", nullptr, room.turnSeconds) : QString(),
                      room.watchers > 0 ? tr("%n watching", nullptr, room.watchers) : QString(),
                      room.isPublic ? QString() : tr("Private")};
    facts.removeAll(QString());
    const bool isSeated = room.seat != turns::onlooker;
    return {room.code,
            room.rules->id(),
            room.rules->title() + (map == maps.end() ? QString() : " · " + map->name),
            facts.join(" · "),
            free > 0,
            room.isPlaying,
            room.isOwner,
            isSeated && room.seats[room.seat].isReady,
            isSeated ? room.seat : -1,
            room.isFinished};
}

QList<RoomInfo> OnlineDesk::rooms() const
{
    QList<RoomInfo> infos;
    if (m_client)
        std::ranges::transform(m_client->rooms(), std::back_inserter(infos),
                               std::bind_front(&OnlineDesk::infoOf, this));
    return infos;
}

RoomInfo OnlineDesk::room() const
{
    return joined() ? infoOf(*joined()) : RoomInfo();
}

QList<ChairInfo> OnlineDesk::chairs() const
{
    QList<ChairInfo> infos;
    for (int seat = 0; joined() && seat < std::ssize(joined()->seats); ++seat) {
        const RoomView::Seat &chair = joined()->seats[seat];
        infos.append({joined()->rules->seatName(seat), chair.name, int(chair.player), chair.isReady, chair.isPresent});
    }
    return infos;
}

QString OnlineDesk::invitation() const
{
    return Invitation{m_host ? m_host->shared : m_server, room().code}.toString();
}

void OnlineDesk::copyInvitation()
{
    QGuiApplication::clipboard()->setText(invitation());
    emit done(tr("The invitation is copied. A friend pastes it into Sefer’s Online screen."));
}

bool OnlineDesk::takeName(const QString &name)
{
    if (plainLine(name).isEmpty())
        emit refused(textOf({Refusal::Name}));
    else
        m_settings.setValue("online/name", plainLine(name));
    return !plainLine(name).isEmpty();
}

void OnlineDesk::connectTo(const QString &name, const QString &text)
{
    const Result<Invitation> invitation = Invitation::parse(text);
    if (!invitation)
        emit refused(invitation.error());
    if (!invitation || !takeName(name))
        return;
    hangUp();
    m_settings.setValue("online/address", invitation->server.toString());
    dial(invitation->server, invitation->code);
}

void OnlineDesk::host(const QString &name)
{
    if (!takeName(name))
        return;
    hangUp();
    Result<Host> opened = Host::open(m_places.hosted(), m_pack, m_settings);
    if (!opened) {
        m_fault = opened.error();
        emit stateChanged();
        return;
    }
    m_host = std::make_unique<Host>(std::move(*opened));
    if (m_host->hasMoved)
        emit refused(tr("The usual port is taken, so earlier invitations do not work this time."));
    dial(m_host->own, {});
}

void OnlineDesk::dial(const QUrl &server, const QString &code)
{
    m_server = server;
    m_invitedTo = code;
    m_attempt = std::make_unique<QObject>();
    emit stateChanged();
    // The window's own server is the same on any port.
    m_tokens.fetch(isHosting() ? QUrl("sefer:hosted") : server, m_attempt.get(), [this](const Result<QString> &token) {
        if (!token) {
            hangUp();
            m_fault = token.error();
            emit stateChanged();
            return;
        }
        m_client =
            std::make_unique<Client>(std::bind_front(online::dial, m_server),
                                     Client::Identity{name(), *token, PackMark::of(m_pack)}, allRuleSets(), takeMatch);
        connect(m_client.get(), &Client::stateChanged, this, &OnlineDesk::followState);
        connect(m_client.get(), &Client::roomChanged, this, &OnlineDesk::followRoom);
        connect(m_client.get(), &Client::roomsChanged, this, &OnlineDesk::roomsChanged);
        connect(m_client.get(), &Client::refused, this, &OnlineDesk::refused);
    });
}

void OnlineDesk::hangUp()
{
    m_client.reset();
    m_attempt.reset();
    m_host.reset();
    m_admitted = false;
    m_fault.clear();
    m_lastRoom.clear();
    m_settings.remove("online/seated");
    retranslate();
}

void OnlineDesk::followState()
{
    m_admitted = state() == State::Online || (m_admitted && state() != State::Offline);
    if (state() == State::Online && !m_invitedTo.isEmpty())
        request("join", {{"code", std::exchange(m_invitedTo, {})}});
    if (state() == State::Offline)
        m_settings.remove("online/seated");
    emit stateChanged();
    emit roomChanged();
}

void OnlineDesk::followRoom()
{
    const RoomInfo now = room();
    if (const bool isSeated = !isHosting() && (now.playing || now.ready) && now.seat >= 0; isSeated != holdsSeat()) {
        m_settings.setValue("online/seated", isSeated);
        m_settings.sync();
    }
    if (std::exchange(m_lastRoom, now.code) != now.code)
        m_computersDecks.clear();
    emit stateChanged();
    emit roomChanged();
}

// The one last chosen, or else the first.
QString OnlineDesk::ownDeck() const
{
    QList<DeckInfo> all = m_hall.decks();
    all.removeIf([](const DeckInfo &deck) { return !deck.fault.isEmpty(); });
    const QString wanted = m_settings.value("online/deck").toString();
    return std::ranges::contains(all, wanted, &DeckInfo::key) ? wanted : all.value(0).key;
}

QJsonObject OnlineDesk::choiceOf(const QString &deckKey) const
{
    const Deck *deck = m_hall.deckOf(deckKey);
    return deck ? QJsonObject{{"deck", conciseJson(Deck{{.id = "own"}, {}, deck->champion, deck->cards})}}
                : QJsonObject();
}

QStringList OnlineDesk::decks() const
{
    QStringList keys;
    for (int seat = 0; seat < chairs().size(); ++seat)
        keys.append(seat == room().seat ? ownDeck() : m_computersDecks.value(seat));
    return keys;
}

void OnlineDesk::chooseDeck(int seat, const QString &key)
{
    if (seat == room().seat)
        m_settings.setValue("online/deck", key);
    else
        m_computersDecks[seat] = key;
    request("mode", {{"seat", seat}, {"body", choiceOf(key)}});
}

void OnlineDesk::request(const char *type, const QJsonObject &fields)
{
    if (m_client)
        m_client->request(type, fields);
}

void OnlineDesk::refresh()
{
    if (state() == State::Online)
        request("list");
}

void OnlineDesk::create(const QString &game, const QString &map, bool isPublic, int turnSeconds)
{
    request("create", {{"game", game},
                       {"map", seeded(map, QRandomGenerator::global()->generate())},
                       {"public", isPublic},
                       {"turn_seconds", turnSeconds}});
}

void OnlineDesk::matchQuickly(const QString &game, const QString &map)
{
    // All who look for a skirmish on one day must name the same.
    const qint64 today = QDateTime::currentDateTimeUtc().date().toJulianDay();
    request("quick", {{"game", game},
                      {"map", seeded(map, today)},
                      {"body", choiceOf(game == cards::rules().id() ? ownDeck() : QString())}});
}

void OnlineDesk::join(const QString &text, bool watches)
{
    const Invitation here{m_host ? m_host->shared : m_server, text.trimmed()};
    const Invitation wanted = text.contains('#') ? Invitation::parse(text).value_or(here) : here;
    if (wanted.server == here.server)
        request("join", {{"code", wanted.code.left(2 * codeLength)}, {"watch", watches}});
    else if (isHosting())
        emit refused(tr("That invitation is to another server. Stop hosting first."));
    else
        connectTo(name(), text);
}

void OnlineDesk::sit(int seat)
{
    request("sit", {{"seat", seat < 0 ? QJsonValue() : seat}});
}

void OnlineDesk::fill(int seat, int player)
{
    request("fill", {{"seat", seat}, {"player", keyOf(turns::Player(player))}});
}

void OnlineDesk::setReady(bool isReady)
{
    if (isReady && room().game == cards::rules().id() && !ownDeck().isEmpty())
        request("mode", {{"body", choiceOf(ownDeck())}});
    request("ready", {{"ready", isReady}});
}

void OnlineDesk::returnToMatch()
{
    request("resume");
}

void OnlineDesk::leave()
{
    request("leave");
}

} // namespace sefer
