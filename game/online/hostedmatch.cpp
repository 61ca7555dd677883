#include "game/online/hostedmatch.h"

#include "game/content/schemabuilder.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <ranges>

namespace sefer::online {

using namespace Qt::StringLiterals;
using namespace turns;

namespace {

QByteArray textOf(const QJsonObject &json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

QByteArrayList textsOf(const Events &events)
{
    QByteArrayList texts;
    for (const Event &event : events)
        texts.append(textOf(event.toJson()));
    return texts;
}

void addTo(QByteArray &list, const QByteArray &value)
{
    list.append(list.isEmpty() ? "" : ",").append(value);
}

// Writing JSON is most of a server's work, so what several get is written once and joined.
QByteArray joined(const QByteArray &one, const QByteArray &other)
{
    return other == "{}" ? one : one.chopped(1) + ',' + other.sliced(1);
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

HostedMatch::Wordings HostedMatch::note(int index)
{
    m_made.at(match().log()[index].seat).push_back(index);
    if (match().rules().isOpen())
        return {};
    const QByteArrayList events = textsOf(match().log()[index].effects.events);
    Wordings entries;
    for (int viewer = 0; viewer <= onlooker; ++viewer) {
        if (viewer < match().seatCount() || viewer == onlooker)
            addTo(m_told.at(viewer), entries.at(viewer) = entryFor(index, viewer, events));
    }
    return entries;
}

void HostedMatch::tellLast()
{
    const int index = match().position() - 1;
    m_store.addToMatch(m_id, formatEntries(match().played().last(1)));
    const RuleSet &rules = match().rules();
    Wordings entries = note(index);
    if (rules.isOpen())
        entries.fill(entryFor(index, onlooker, textsOf(match().log()[index].effects.events)));
    // The referee has yet to set the clock for a new turn.
    QJsonObject time = clock();
    if (match().log()[index].turn != match().turn())
        time.insert("milliseconds", 1000 * match().terms().turnSeconds);
    QJsonObject common = standing();
    common.insert("clock"_L1, time);
    const QByteArray head = formatMessage("played", std::move(common));
    m_tell([&](int viewer) {
        // Without secrets, the view is only for a bot that must move and does not run the rules itself.
        const bool choices = !rules.isLarge() && match().mayAct(viewer);
        const bool view = rules.isOpen() ? choices : !rules.tellsChanges();
        return joined(joined(head, textOf(seatsPart(viewer, {view, choices}))),
                      "{\"entry\":" + entries.at(viewer) + '}');
    });
    m_referee.forgetEvents(index);
}

// With secrets, a hash could be guessed against, and another seat's command may itself be one.
QByteArray HostedMatch::entryFor(int index, int viewer, const QByteArrayList &events) const
{
    const Entry &entry = match().log()[index];
    const bool isOpen = match().rules().isOpen();
    QByteArray seen;
    for (const auto [event, text] : std::views::zip(entry.effects.events, events)) {
        if (event.audience.test(viewer))
            addTo(seen, text);
    }
    QJsonObject json{{"seat", entry.seat}, {"turn", entry.turn}};
    if (isOpen || entry.seat == viewer || entry.command == resignation || entry.command == forfeit)
        json.insert("command"_L1, entry.command);
    if (isOpen)
        json.insert("hash"_L1, hexOf(entry.hash));
    return joined(textOf(json), "{\"events\":[" + seen + "]}");
}

QJsonObject HostedMatch::standing() const
{
    QJsonObject json{{"match", m_id},
                     {"position", match().position()},
                     {"to_act", jsonOf(match().toAct())},
                     {"turn", match().turn()}};
    if (const std::optional<Outcome> &outcome = match().outcome())
        json.insert("outcome", QJsonObject{{"reason", outcome->reason}, {"winners", jsonOf(outcome->winners)}});
    return json;
}

QJsonObject HostedMatch::seatsPart(int viewer, Extras extras) const
{
    QJsonObject json;
    if (viewer != onlooker)
        json.insert("number"_L1, qint64(m_made.at(viewer).size()));
    if (extras.view)
        json.insert("view"_L1, match().view(viewer));
    if (extras.legal)
        json.insert("legal"_L1, QJsonArray::fromStringList(match().legal(viewer)));
    return json;
}

QByteArray HostedMatch::standingFor(int viewer) const
{
    return joined(formatMessage("standing", standing()), textOf(seatsPart(viewer, {true, true})));
}

QByteArray HostedMatch::wholeFor(int viewer) const
{
    const RuleSet &rules = match().rules();
    const Terms &terms = match().terms();
    QJsonObject json = seatsPart(viewer, {!rules.isLarge(), !rules.isLarge()});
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
        addTo(entries, entryFor(index, viewer, {}));
    return joined(joined(formatMessage("match", standing()), textOf(json)), "{\"entries\":[" + entries + "]}");
}

} // namespace sefer::online
