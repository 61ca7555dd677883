#include "game/online/hostedmatch.h"

#include "game/content/schemabuilder.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace sefer::online {

using namespace turns;

namespace {

void addTo(QByteArray &list, const QJsonObject &entry)
{
    list += (list.isEmpty() ? "" : ",") + QJsonDocument(entry).toJson(QJsonDocument::Compact);
}

} // namespace

HostedMatch::HostedMatch(qint64 id, Match match, RoomStore &store, Tell tell)
    : m_id(id)
    , m_store(store)
    , m_tell(std::move(tell))
    , m_referee(std::move(match), {})
{
    for (int index = 0; index < this->match().position(); ++index)
        note(index);
    m_referee.forgetEvents(0);
    QObject::connect(&m_referee, &Referee::played, [this] { tellLast(); });
}

void HostedMatch::run()
{
    m_isRunning = true;
    m_referee.setRunning(true);
    if (m_referee.timeLeft())
        m_tell([this](int) { return formatMessage("clock", clock()); });
}

QJsonObject HostedMatch::clock() const
{
    const auto left = m_referee.timeLeft().value_or(std::chrono::milliseconds());
    return {{"match", m_id}, {"milliseconds", qint64(left.count())}, {"paused", !m_isRunning}};
}

Granted<> HostedMatch::take(int seat, int number, const QString &command)
{
    const std::vector<int> &made = m_made.at(seat);
    if (number == std::ssize(made))
        return m_referee.play(seat, command).transform_error([](const QString &why) {
            return Denial{Refusal::Rules, why};
        });
    const bool isRepeat = number >= 0 && number < std::ssize(made) && match().log()[made[number]].command == command;
    return isRepeat ? Granted<>() : deny(Refusal::Stale);
}

void HostedMatch::note(int index)
{
    m_made.at(match().log()[index].seat).push_back(index);
    for (int viewer = 0; !match().rules().isOpen() && viewer <= onlooker; ++viewer) {
        if (viewer < match().seatCount() || viewer == onlooker)
            addTo(m_told.at(viewer), entryFor(index, viewer));
    }
}

void HostedMatch::tellLast()
{
    const int index = match().position() - 1;
    m_store.addToMatch(m_id, formatEntries(match().played().last(1)));
    note(index);
    // The referee has yet to set the clock for a new turn.
    QJsonObject time = clock();
    if (match().log()[index].turn != match().turn())
        time.insert("milliseconds", 1000 * match().terms().turnSeconds);
    m_tell([&](int viewer) {
        QJsonObject message = standing(viewer, !match().rules().isLarge());
        message.insert("clock", time);
        message.insert("entry", entryFor(index, viewer));
        return formatMessage("played", message);
    });
    m_referee.forgetEvents(index);
}

// With secrets, a hash could be guessed against, and another seat's command may itself be one.
QJsonObject HostedMatch::entryFor(int index, int viewer) const
{
    const Entry &entry = match().log()[index];
    const bool isOpen = match().rules().isOpen();
    QJsonArray events;
    for (const Event &event : entry.effects.events) {
        if (event.audience.test(viewer))
            events.append(event.toJson());
    }
    QJsonObject json{{"events", events}, {"seat", entry.seat}, {"turn", entry.turn}};
    if (isOpen || entry.seat == viewer || entry.command == resignation || entry.command == forfeit)
        json.insert("command", entry.command);
    if (isOpen)
        json.insert("hash", hexOf(entry.hash));
    return json;
}

QJsonObject HostedMatch::standing(int viewer, bool isWhole) const
{
    QJsonObject json{{"match", m_id},
                     {"position", match().position()},
                     {"to_act", jsonOf(match().toAct())},
                     {"turn", match().turn()}};
    if (viewer != onlooker)
        json.insert("number", qint64(m_made.at(viewer).size()));
    if (const std::optional<Outcome> &outcome = match().outcome())
        json.insert("outcome", QJsonObject{{"reason", outcome->reason}, {"winners", jsonOf(outcome->winners)}});
    if (isWhole) {
        json.insert("view", match().view(viewer));
        json.insert("legal", QJsonArray::fromStringList(match().legal(viewer)));
    }
    return json;
}

QByteArray HostedMatch::standingFor(int viewer) const
{
    return formatMessage("standing", standing(viewer, true));
}

QByteArray HostedMatch::wholeFor(int viewer) const
{
    const RuleSet &rules = match().rules();
    const Terms &terms = match().terms();
    QJsonObject json = standing(viewer, !rules.isLarge());
    json.insert("game", rules.id());
    json.insert("seat", jsonOfSeat(viewer));
    json.insert("setup", rules.isOpen() ? terms.setup : rules.publicPartOf(terms.setup));
    json.insert("turn_seconds", terms.turnSeconds);
    json.insert("clock", clock());
    QJsonArray players;
    for (const Player player : terms.players)
        players.append(keyOf(player));
    json.insert("players", players);
    QByteArray entries = m_told.at(viewer);
    for (int index = 0; rules.isOpen() && index < match().position(); ++index)
        addTo(entries, entryFor(index, viewer));
    return formatMessage("match", json).chopped(1) + ",\"entries\":[" + entries + "]}";
}

} // namespace sefer::online
