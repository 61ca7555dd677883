#include "game/turns/match.h"

#include "game/content/random.h"

#include <QLocale>

namespace sefer::turns {
namespace {

constexpr QLatin1String exhaustion("exhaustion");

QStringList namesOf(Seats seats, const std::function<QString(int)> &nameOf)
{
    QStringList names;
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (seats.test(seat))
            names.append(nameOf(seat));
    }
    return names;
}

} // namespace

Events Entry::eventsFor(int viewer) const
{
    Events seen;
    std::ranges::copy_if(effects.events, std::back_inserter(seen),
                         [viewer](const Event &event) { return event.audience.test(viewer); });
    return seen;
}

Result<Match> Match::begin(const RuleSet &rules, Terms terms)
{
    Result<std::unique_ptr<State>> state = rules.start(terms.setup, terms.seed);
    if (!state)
        return failure(state.error());
    const int seats = (*state)->seatCount();
    if (std::ssize(terms.players) > seats)
        return failure(TurnText::tr("There are more players than the game’s %n seat(s).", nullptr, seats));
    terms.players.resize(seats, Player::Person);
    return Match(rules, std::move(terms), std::move(*state));
}

Match::Match(const RuleSet &rules, Terms terms, std::unique_ptr<State> state)
    : m_rules(&rules)
    , m_terms(std::move(terms))
{
    restart(std::move(state));
}

void Match::restart(std::unique_ptr<State> state)
{
    m_state = std::move(state);
    m_seated = only(seatCount()).to_ullong() - 1;
    m_outcome = m_state->outcome();
    m_position = 0;
}

std::uint64_t Match::hash() const
{
    const std::uint64_t ending = m_outcome ? m_outcome->winners.to_ullong() + 1 : 0;
    return mixed(mixed(m_state->hash(), m_seated.to_ullong()), ending);
}

std::optional<int> Match::nextToAct(bool person) const
{
    for (int seat = 0; seat < seatCount(); ++seat) {
        if (mayAct(seat) && (m_terms.players[seat] == Player::Person) == person)
            return seat;
    }
    return {};
}

Question Match::questionFor(int seat, Player player) const
{
    return {view(seat), constants(), choicesOf(seat), seat, player, mixed(~m_terms.seed, m_position)};
}

QString Match::commandAtTimeUp(int seat) const
{
    const QString command = m_state->commandAtTimeUp(seat);
    return command.isEmpty() ? forfeit : command;
}

Result<> Match::play(int seat, const QString &command)
{
    const int turn = this->turn();
    return apply(seat, command).transform([&](Effects &&effects) {
        m_log.resize(m_position - 1);
        m_log.push_back({seat, turn, command, std::move(effects), hash()});
    });
}

Result<Effects> Match::apply(int seat, const QString &command)
{
    if (m_outcome)
        return failure(TurnText::tr("The match is over."));
    if (command == resignation ? !isSeated(seat) : !mayAct(seat))
        return failure(TurnText::tr("It is not that player’s turn."));
    Result<Effects> effects =
        command == resignation || command == forfeit ? withdraw(seat, command) : m_state->apply(seat, command);
    if (!effects)
        return effects;
    ++m_position;
    m_outcome = m_seated.count() == 1 && seatCount() > 1 ? Outcome{m_seated, command} : m_state->outcome();
    if (!m_outcome && m_position == maxCommands)
        m_outcome = {{}, exhaustion};
    return effects;
}

Effects Match::withdraw(int seat, const QString &command)
{
    m_seated.reset(seat);
    Events events = m_seated.count() == 1 ? Events() : m_state->withdraw(seat);
    events.insert(events.begin(), {command, {{"seat", seat}}});
    return {std::move(events), true};
}

void Match::follow(std::optional<Entry> entry, std::optional<Outcome> outcome)
{
    if (entry)
        m_log.push_back(std::move(*entry));
    m_position = int(m_log.size());
    m_outcome = std::move(outcome);
}

void Match::forgetEvents(int first)
{
    for (Entry &entry : std::span(m_log).subspan(first))
        entry.effects.events = Events();
}

void Match::seek(int position)
{
    position = std::clamp(position, 0, int(m_log.size()));
    if (position < m_position) {
        restart(m_rules->start(m_terms.setup, m_terms.seed).value());
        ++m_rewinds;
    }
    while (m_position < position)
        apply(m_log[m_position].seat, m_log[m_position].command).value();
}

std::optional<int> Match::positionToUndo() const
{
    for (int at = m_position - 1; at >= 0 && !m_log[at].effects.irreversible; --at) {
        if (m_terms.turnSeconds > 0 && m_log[at].turn != turn())
            break;
        if (isPersons(m_log[at]))
            return at;
    }
    return {};
}

std::optional<int> Match::positionToRedo() const
{
    if (m_position == std::ssize(m_log))
        return {};
    const auto next = std::find_if(m_log.begin() + m_position + 1, m_log.end(),
                                   [this](const Entry &entry) { return isPersons(entry); });
    return int(next - m_log.begin());
}

QString Match::describe(const Entry &entry, int viewer) const
{
    if (entry.command == resignation)
        //: A line in the list of moves: this player gives up.
        return TurnText::tr("Resigns");
    if (entry.command == forfeit)
        //: A line in the list of moves: this player's clock has run out.
        return TurnText::tr("Out of time");
    const Events seen = entry.eventsFor(viewer);
    return seen.empty() ? QString() : m_rules->describe(seen);
}

QString Match::verdict() const
{
    if (!m_outcome)
        return {};
    const QStringList names = namesOf(m_outcome->winners, std::bind_front(&RuleSet::seatName, m_rules));
    if (names.isEmpty())
        //: Noun: a match that nobody wins.
        return TurnText::tr("A draw");
    //: %1 is a side's name, such as "Attackers", or a list of them.
    return TurnText::tr("Victory: %1").arg(QLocale().createSeparatedList(names));
}

QString Match::reason() const
{
    if (!m_outcome)
        return {};
    if (m_outcome->reason == resignation)
        return TurnText::tr("The loser has resigned.");
    if (m_outcome->reason == forfeit)
        return TurnText::tr("The loser has run out of time.");
    if (m_outcome->reason == exhaustion)
        //: %L1 is a number.
        return TurnText::tr("The match has reached the limit of %L1 moves.").arg(maxCommands);
    return m_rules->explain(m_outcome->reason);
}

QString winnerId(const RuleSet &rules, const Outcome &outcome)
{
    return outcome.winners.none() ? "draw"
                                  : namesOf(outcome.winners, std::bind_front(&RuleSet::seatId, &rules)).join('+');
}

} // namespace sefer::turns
