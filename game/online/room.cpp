#include "game/online/room.h"

#include "game/content/schemabuilder.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

using namespace std::chrono_literals;

namespace sefer::online {

using namespace turns;

Granted<> Offer::allows(const Pack &pack, const QJsonObject &choice) const
{
    const Result<QJsonObject> chosen = rules->withChoice(pack, setup, 0, choice);
    return chosen ? Granted<>() : deny(Refusal::Setup, chosen.error());
}

Room::Room(const House &house, QString code, Offer offer, Terms terms)
    : m_house(house)
    , m_code(std::move(code))
    , m_offer(std::move(offer))
    , m_terms(terms)
    , m_seats(m_offer.seats)
{
}

void Room::restore(const QJsonObject &record, qint64 matchId, std::optional<Match> match)
{
    m_terms = {record["public"].toBool(), record["quick"].toBool(), record["turn_seconds"].toInt()};
    m_lastAttended = record["attended"].toInteger();
    for (const QJsonValue one : record["members"].toArray())
        m_members.push_back({one["id"].toString(), one["name"].toString(), seatOf(one["seat"], m_offer.seats),
                             one["ready"].toBool(), one["choice"].toObject()});
    for (int seat = 0; seat < m_offer.seats; ++seat)
        m_seats[seat] = {playerOf(record["seats"][seat]["player"]), record["seats"][seat]["choice"].toObject()};
    if (!match)
        return;
    host(matchId, std::move(*match));
    m_grace.emplace(QDeadlineTimer::Forever);
}

void Room::publish()
{
    m_lastAttended = QDateTime::currentMSecsSinceEpoch();
    QJsonArray members;
    for (const Member &one : m_members)
        members.append(QJsonObject{{"id", one.id},
                                   {"name", one.name},
                                   {"seat", jsonOfSeat(one.seat)},
                                   {"ready", one.isReady},
                                   {"choice", one.choice}});
    QJsonArray seats;
    for (const Seat &seat : m_seats)
        seats.append(QJsonObject{{"player", keyOf(seat.player)}, {"choice", seat.choice}});
    const QJsonObject record{{"game", m_offer.rules->id()},
                             {"map", m_offer.map},
                             {"public", m_terms.isPublic},
                             {"quick", m_terms.isQuick},
                             {"turn_seconds", m_terms.turnSeconds},
                             {"attended", m_lastAttended},
                             {"members", members},
                             {"seats", seats}};
    m_house.store.putRoom(m_code, QJsonDocument(record).toJson(QJsonDocument::Compact), m_match ? m_match->id() : 0);
    tellSeating();
}

QJsonObject Room::summary() const
{
    QJsonArray seats;
    for (int seat = 0; seat < m_offer.seats; ++seat) {
        QJsonObject json{{"player", keyOf(m_seats[seat].player)}};
        if (const Member *one = occupantOf(seat))
            json = {{"player", keyOf(Player::Person)},
                    {"name", one->name},
                    {"ready", one->isReady},
                    {"present", m_house.isPresent(one->id)}};
        seats.append(json);
    }
    const auto watchers = std::ranges::count_if(
        m_members, [this](const Member &one) { return one.seat == onlooker && m_house.isPresent(one.id); });
    return {{"code", m_code},
            {"game", m_offer.rules->id()},
            {"map", m_offer.map},
            {"public", m_terms.isPublic},
            {"turn_seconds", m_terms.turnSeconds},
            {"playing", isPlaying()},
            {"finished", m_match && !isPlaying()},
            {"seats", seats},
            {"watchers", qint64(watchers)}};
}

void Room::tellSeating() const
{
    QJsonObject json = summary();
    for (const Member &member : m_members) {
        json.insert("seat", jsonOfSeat(member.seat));
        json.insert("owner", &member == owner());
        m_house.send(member.id, formatMessage("room", json));
    }
}

void Room::tell(const std::function<QByteArray(int)> &messageFor) const
{
    std::array<QByteArray, maxSeats + 1> messages;
    for (const Member &member : m_members) {
        if (!m_house.isPresent(member.id))
            continue;
        QByteArray &message = messages.at(member.seat);
        if (message.isEmpty())
            message = messageFor(member.seat);
        m_house.send(member.id, message);
    }
}

QStringList Room::memberIds() const
{
    QStringList ids;
    std::ranges::transform(m_members, std::back_inserter(ids), &Member::id);
    return ids;
}

std::chrono::milliseconds Room::desertedFor() const
{
    return isAttended() ? 0ms : std::chrono::milliseconds(QDateTime::currentMSecsSinceEpoch() - m_lastAttended);
}

const Room::Member *Room::occupantOf(int seat) const
{
    const auto found = std::ranges::find(m_members, seat, &Member::seat);
    return found == m_members.end() ? nullptr : &*found;
}

const Room::Member *Room::owner() const
{
    const auto found = std::ranges::find_if(m_members, m_house.isPresent, &Member::id);
    return found == m_members.end() ? nullptr : &*found;
}

bool Room::missesPlayer() const
{
    return std::ranges::any_of(
        m_members, [this](const Member &one) { return one.seat != onlooker && !m_house.isPresent(one.id); });
}

bool Room::isFree(int seat) const
{
    return !isPlaying() && m_seats[seat].player == Player::Person && !occupantOf(seat);
}

int Room::freeSeat() const
{
    for (int seat = 0; seat < m_offer.seats; ++seat) {
        if (isFree(seat))
            return seat;
    }
    return onlooker;
}

Granted<QStringList> Room::admit(const QString &id, const QString &name, bool watches, int mostMembers)
{
    QStringList gone;
    if (std::ssize(m_members) >= mostMembers) {
        std::erase_if(m_members, [&](const Member &one) {
            const bool goes = one.seat == onlooker && !m_house.isPresent(one.id);
            gone += goes ? QStringList{one.id} : QStringList();
            return goes;
        });
        if (gone.isEmpty())
            return deny(Refusal::RoomFull);
    }
    m_members.push_back({id, name, watches ? onlooker : freeSeat()});
    if (m_members.back().seat != onlooker)
        forgetMatch();
    publish();
    if (isPlaying())
        tellMatch(id);
    return gone;
}

void Room::release(const QString &id)
{
    if (isPlayedBy(id))
        std::ignore = m_match->referee().play(seatOfMember(id), resignation);
    std::erase_if(m_members, [&](const Member &one) { return one.id == id; });
    publish();
}

void Room::welcomeBack(const QString &id, const QString &name)
{
    memberOf(id).name = name;
    // The others may have been waiting only for this one.
    if (!publishOrBegin().value_or(false))
        tellMatch(id);
    if (m_grace && m_grace->isForever() && seatOfMember(id) != onlooker)
        m_grace.emplace(5min);
    tick();
}

void Room::tick()
{
    if (m_grace && (m_grace->hasExpired() || !missesPlayer())) {
        m_grace.reset();
        m_match->run();
    }
}

Granted<> Room::sit(const QString &id, int seat)
{
    if (isPlaying())
        return deny(Refusal::Playing);
    if (seat != onlooker && seat != seatOfMember(id) && !isFree(seat))
        return deny(Refusal::SeatTaken);
    if (std::exchange(memberOf(id).seat, seat) != seat && seat != onlooker)
        forgetMatch();
    memberOf(id).isReady = false;
    publish();
    return {};
}

// A person who is not there loses the seat.
Granted<> Room::fill(const QString &id, int seat, Player player)
{
    if (isPlaying() || owner()->id != id)
        return deny(isPlaying() ? Refusal::Playing : Refusal::NotOwner);
    const Member *occupant = seat == onlooker ? nullptr : occupantOf(seat);
    if (seat == onlooker || (occupant && m_house.isPresent(occupant->id)))
        return deny(Refusal::SeatTaken);
    if (occupant)
        memberOf(occupant->id).seat = onlooker;
    m_seats[seat].player = player;
    // All have agreed to other opponents.
    for (Member &member : m_members)
        member.isReady = false;
    publish();
    return {};
}

Granted<> Room::choose(const QString &id, int seat, const QJsonObject &choice)
{
    const bool isOwn = seat == onlooker || seat == seatOfMember(id);
    if (!isOwn && (owner()->id != id || m_seats[seat].player == Player::Person))
        return deny(Refusal::NotOwner);
    return m_offer.allows(m_house.pack, choice).transform([&] {
        (isOwn ? memberOf(id).choice : m_seats[seat].choice) = choice;
        publish();
    });
}

Granted<> Room::setReady(const QString &id, bool isReady)
{
    if (isPlaying() || seatOfMember(id) == onlooker)
        return deny(isPlaying() ? Refusal::Playing : Refusal::NotSeated);
    memberOf(id).isReady = isReady;
    return publishOrBegin().transform([](bool) { });
}

// Gives whether a match has begun, which all have then been told.
Granted<bool> Room::publishOrBegin()
{
    const bool wasPlaying = isPlaying();
    const Granted<> tried = wasPlaying ? Granted<>() : beginIfReady();
    const bool hasBegun = !wasPlaying && isPlaying();
    publish();
    if (hasBegun)
        tell(std::bind_front(&HostedMatch::wholeFor, m_match.get()));
    return tried.transform([hasBegun] { return hasBegun; });
}

Granted<> Room::beginIfReady()
{
    if (missesPlayer() || std::ranges::none_of(m_members, &Member::isReady))
        return {};
    Result<QJsonObject> setup = m_offer.setup;
    turns::Terms terms{.seed = QRandomGenerator::system()->generate64(), .turnSeconds = m_terms.turnSeconds};
    for (int seat = 0; seat < m_offer.seats; ++seat) {
        const Member *person = occupantOf(seat);
        if (person ? !person->isReady : m_seats[seat].player == Player::Person)
            return {};
        terms.players.push_back(m_seats[seat].player);
        if (const QJsonObject &choice = person ? person->choice : m_seats[seat].choice; setup && !choice.isEmpty())
            setup = m_offer.rules->withChoice(m_house.pack, *setup, seat, choice);
    }
    for (Member &member : m_members)
        member.isReady = false;
    Result<Match> match = setup.and_then([&](const QJsonObject &chosen) {
        terms.setup = chosen;
        return Match::begin(*m_offer.rules, terms);
    });
    if (!match)
        return deny(Refusal::Setup, match.error());
    // It fits in a number of JSON.
    const qint64 id = 1 + QRandomGenerator::system()->bounded(qint64(1) << 52);
    m_house.store.addToMatch(id, formatMatch(*match));
    host(id, std::move(*match));
    m_grace.reset();
    m_match->run();
    return {};
}

// When a seat changes hands, or its new holder could ask what it held in the last match.
void Room::forgetMatch()
{
    m_match.reset();
    m_grace.reset();
}

void Room::host(qint64 id, Match match)
{
    m_match = std::make_unique<HostedMatch>(id, std::move(match), m_house.store, std::bind_front(&Room::tell, this));
    QObject::connect(&m_match->referee(), &Referee::changed, [this] {
        if (!isPlaying())
            tellSeating();
    });
}

Granted<> Room::play(const QString &id, qint64 match, int number, const QString &command)
{
    if (!m_match || m_match->id() != match || seatOfMember(id) == onlooker)
        return deny(seatOfMember(id) == onlooker ? Refusal::NotSeated : Refusal::Stale);
    return m_match->take(seatOfMember(id), number, command).transform([&] {
        m_house.send(id, formatMessage("ack", {{"match", match}, {"number", number}}));
    });
}

void Room::tellStanding(const QString &id) const
{
    if (m_match)
        m_house.send(id, m_match->standingFor(seatOfMember(id)));
}

void Room::tellMatch(const QString &id) const
{
    if (m_match)
        m_house.send(id, m_match->wholeFor(seatOfMember(id)));
}

} // namespace sefer::online
