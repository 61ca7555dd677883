#include "game/online/remotematch.h"

#include "game/content/schema.h"

#include <QJsonArray>

namespace sefer::online {

using namespace turns;

/// A state that knows only what it was last told.
class Mirror : public State {
public:
    Mirror(int seats, std::shared_ptr<const Constants> constants)
        : m_seats(seats)
        , m_constants(std::move(constants))
    {
    }

    int seatCount() const override { return m_seats; }
    int turn() const override { return standing["turn"].toInt(); }
    std::optional<Outcome> outcome() const override { return {}; }
    std::uint64_t hash() const override { return 0; }
    QJsonObject view(int) const override { return standing["view"].toObject(); }
    std::shared_ptr<const Constants> constants() const override { return m_constants; }
    Seats toAct() const override { return seatsOf(standing["to_act"]); }
    QStringList legal(int) const override { return standing["legal"].toVariant().toStringList(); }
    Result<Effects> apply(int, const QString &) override { return failure({}); }

    QJsonObject standing;

private:
    int m_seats;
    std::shared_ptr<const Constants> m_constants;
};

namespace {

constexpr int mostEvents = 5000;
constexpr int mostLegal = 20'000;

QString unsound()
{
    return OnlineText::tr("The server’s match does not follow the rules.");
}

} // namespace

Result<std::unique_ptr<RemoteMatch>> RemoteMatch::from(const QJsonObject &message, const RuleSets &games, Post post)
{
    const Result<const RuleSet *> found = findRuleSet(games, message["game"].toString());
    const QJsonArray players = message["players"].toArray();
    if (!found || players.size() < 2 || players.size() > maxSeats)
        return failure(found.error_or(unsound()));
    const RuleSet &rules = **found;
    const int seats = int(players.size());
    const int own = seatOf(message["seat"], seats);
    Terms terms{.setup = message["setup"].toObject(),
                .turnSeconds = std::clamp(message["turn_seconds"].toInt(), 0, maxTurnSeconds)};
    for (int seat = 0; seat < seats; ++seat) {
        const Player player = playerOf(players[seat]);
        terms.players.push_back(seat == own ? Player::Person : player == Player::Person ? Player::Remote : player);
    }

    Mirror *mirror = nullptr;
    const auto mirrored = [&](const std::shared_ptr<const Constants> &constants) {
        auto state = std::make_unique<Mirror>(seats, constants);
        mirror = state.get();
        return Match::mirror(rules, terms, std::move(state));
    };
    Result<Match> match =
        rules.isOpen() ? Match::begin(rules, terms) : rules.constantsOf(terms.setup).transform(mirrored);
    if (!match || match->seatCount() != seats)
        return failure(match.error_or(unsound()));
    auto remote = std::make_unique<RemoteMatch>(std::move(*match), mirror, own, std::move(post));
    for (const QJsonValue entry : message["entries"].toArray()) {
        if (const Result<bool> confirmed = remote->confirm(entry); !confirmed)
            return failure(confirmed.error());
    }
    remote->reflect(message);
    remote->setClock(message["clock"].toObject());
    return remote;
}

RemoteMatch::RemoteMatch(Match match, Mirror *mirror, int seat, Post post)
    : m_match(std::move(match))
    , m_mirror(mirror)
    , m_seat(seat)
    , m_post(std::move(post))
{
}

Result<bool> RemoteMatch::confirm(const QJsonValue &entry)
{
    const int seat = seatOf(entry["seat"], m_match.seatCount());
    const QString command = entry["command"].toString();
    const QJsonArray events = entry["events"].toArray();
    if (seat == onlooker || m_confirmed >= maxCommands || (m_mirror && events.size() > mostEvents))
        return failure(unsound());
    const bool isAhead = m_match.position() > m_confirmed;
    const bool isNew =
        !isAhead || m_match.log()[m_confirmed].seat != seat || m_match.log()[m_confirmed].command != command;
    if (m_mirror) {
        Entry told{seat, entry["turn"].toInt(), command};
        for (const QJsonValue event : events)
            told.effects.events.push_back({event["type"].toString(), event.toObject()});
        m_match.follow(std::move(told), {});
    } else {
        if (isAhead && isNew)
            retract();
        if ((isNew && !m_match.play(seat, command)) || entry["hash"] != hexOf(m_match.log()[m_confirmed].hash))
            return failure(unsound());
    }
    ++m_confirmed;
    m_number += int(seat == m_seat);
    m_awaitsAnswer = m_awaitsAnswer && seat != m_seat;
    return isNew;
}

void RemoteMatch::reflect(const QJsonObject &standing)
{
    if (!m_mirror)
        return;
    const QJsonValue legal = standing["legal"].toArray().size() > mostLegal ? QJsonValue() : standing["legal"];
    QJsonValue view = standing["view"];
    if (!view.isObject() && !m_match.log().empty())
        view = m_match.rules().viewAfter(m_match.constants().get(), m_mirror->view(m_seat),
                                         m_match.log().back().effects.events);
    m_mirror->standing = {{"turn", standing["turn"]}, {"view", view}, {"to_act", standing["to_act"]}, {"legal", legal}};
    const QJsonValue outcome = standing["outcome"];
    m_match.follow({}, outcome.isObject()
                           ? std::optional(Outcome{seatsOf(outcome["winners"]), outcome["reason"].toString()})
                           : std::nullopt);
}

Result<> RemoteMatch::follow(const QJsonObject &message)
{
    if (message["position"] != m_confirmed + 1)
        return failure(unsound());
    return confirm(message["entry"]).transform([&](bool isNew) {
        reflect(message);
        setClock(message["clock"].toObject());
        if (!isNew)
            return;
        emit played();
        emit changed();
    });
}

void RemoteMatch::retract()
{
    m_awaitsAnswer = false;
    if (m_match.position() == m_confirmed)
        return;
    m_match.seek(m_confirmed);
    m_match.forgetUndone();
    emit rewound();
    emit changed();
}

Result<> RemoteMatch::play(int seat, const QString &command)
{
    if (seat != m_seat || seat == onlooker || !m_post)
        return failure(textOf({Refusal::NotSeated}));
    if (!m_mirror) {
        // All that are ahead of the server are this seat's.
        const int number = m_number + m_match.position() - m_confirmed;
        return m_match.play(seat, command).and_then([&] {
            const Result<> posted = m_post(number, command);
            if (posted) {
                emit played();
                emit changed();
            } else {
                m_match.seek(m_match.position() - 1);
                m_match.forgetUndone();
            }
            return posted;
        });
    }
    // A second click must not become a move in a position that the player has not seen.
    if (m_awaitsAnswer)
        return failure(OnlineText::tr("Your last move is on its way."));
    if (command != resignation && !m_match.mayAct(seat))
        return failure(TurnText::tr("It is not that player’s turn."));
    if (command != resignation && !m_match.legal(seat).contains(command))
        return failure(m_match.rules().whyNot(m_match.questionFor(seat, Player::Person), command));
    return m_post(m_number, command).transform([this] { m_awaitsAnswer = true; });
}

void RemoteMatch::setClock(const QJsonObject &message)
{
    m_clock.setRemainingTime(std::clamp(message["milliseconds"].toInt(), 0, 1000 * maxTurnSeconds));
    m_pausedAt = message["paused"].toBool() ? std::optional(m_clock.remainingTime()) : std::nullopt;
}

std::optional<std::chrono::milliseconds> RemoteMatch::timeLeft() const
{
    if (m_match.terms().turnSeconds == 0 || m_match.outcome())
        return {};
    return std::chrono::milliseconds(m_pausedAt.value_or(m_clock.remainingTime()));
}

void RemoteMatch::setOccupants(const QStringList &names)
{
    // One who has left is still the one who played.
    m_occupants.resize(names.size());
    for (qsizetype seat = 0; seat < names.size(); ++seat) {
        if (!names[seat].isEmpty())
            m_occupants[seat] = names[seat];
    }
}

} // namespace sefer::online
