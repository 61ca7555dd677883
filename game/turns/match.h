#pragma once

#include "game/turns/ruleset.h"

#include <span>

namespace sefer::turns {

/// A match that reaches this many commands is drawn, so that its file can always be read.
constexpr int maxCommands = 100'000;
constexpr int maxTurnSeconds = 3600;

/// The two commands that every game has. A seat may resign out of turn.
inline constexpr QLatin1String resignation("resign");
inline constexpr QLatin1String forfeit("forfeit");

/// What is agreed before the first command.
struct Terms {
    QJsonObject setup;
    std::uint64_t seed = 0;
    std::vector<Player> players; ///< By seat. A seat beyond its end is a person's.
    int turnSeconds = 0; ///< No clock at 0.
};

struct Entry {
    Events eventsFor(int viewer) const;

    int seat = 0;
    int turn = 0;
    QString command;
    Effects effects;
    std::uint64_t hash = 0; ///< Of the match after it.
};

/// A match is its terms and its commands. Going back runs them again from the start, so a state never has to undo.
class Match {
public:
    static Result<Match> begin(const RuleSet &rules, Terms terms);

    /// One that is run elsewhere: its state is told what to show, and follow() adds to its log. It cannot go back.
    static Match mirror(const RuleSet &rules, Terms terms, std::unique_ptr<State> state)
    {
        return {rules, std::move(terms), std::move(state)};
    }
    void follow(std::optional<Entry> entry, std::optional<Outcome> outcome);

    const RuleSet &rules() const { return *m_rules; }
    const Terms &terms() const { return m_terms; }
    int seatCount() const { return m_state->seatCount(); }
    int turn() const { return m_state->turn(); }
    const std::optional<Outcome> &outcome() const { return m_outcome; }
    std::uint64_t hash() const;
    QJsonObject view(int seat) const { return m_state->view(seat); }
    std::shared_ptr<const Constants> constants() const { return m_state->constants(); }
    Seats toAct() const { return m_outcome ? Seats() : m_state->toAct(); }
    bool mayAct(int seat) const { return isSeated(seat) && toAct().test(seat); }
    /// The first seat that is to act and is, or is not, a person's.
    std::optional<int> nextToAct(bool person) const;
    QStringList legal(int seat) const { return mayAct(seat) ? m_state->legal(seat) : QStringList(); }
    /// The legal commands, unless the game is large.
    QStringList choicesOf(int seat) const { return m_rules->isLarge() ? QStringList() : legal(seat); }
    Question questionFor(int seat, Player player) const;
    QString commandAtTimeUp(int seat) const;

    /// Drops whatever could have been redone. A refusal changes nothing.
    Result<> play(int seat, const QString &command);

    /// With those that are undone, which follow the played ones.
    const std::vector<Entry> &log() const { return m_log; }
    std::span<const Entry> played() const { return std::span(m_log).first(m_position); }
    int position() const { return m_position; }
    /// To just after that many commands, whether or not they are reversible: for replays.
    void seek(int position);
    void forgetUndone() { m_log.resize(m_position); }
    /// Of the entries from that one on, for a server, which has no use for them once they are sent.
    void forgetEvents(int first);
    /// How often it has gone back.
    int rewinds() const { return m_rewinds; }
    /// Where undoing a person's last command leads, with the computer's answers to it; nothing if it cannot be undone.
    /// With a clock, an earlier turn cannot be.
    std::optional<int> positionToUndo() const;
    std::optional<int> positionToRedo() const;

    // For the player, translated.
    QString describe(const Entry &entry, int viewer) const;
    QString verdict() const;
    QString reason() const;

private:
    Match(const RuleSet &rules, Terms terms, std::unique_ptr<State> state);

    bool isSeated(int seat) const { return seat >= 0 && seat < seatCount() && m_seated.test(seat); }
    bool isPersons(const Entry &entry) const { return m_terms.players[entry.seat] == Player::Person; }
    void restart(std::unique_ptr<State> state);
    Result<Effects> apply(int seat, const QString &command);
    Effects withdraw(int seat, const QString &command);

    const RuleSet *m_rules;
    Terms m_terms;
    std::unique_ptr<State> m_state;
    Seats m_seated; ///< Those that have neither resigned nor forfeited.
    std::optional<Outcome> m_outcome;
    std::vector<Entry> m_log;
    int m_position = 0;
    int m_rewinds = 0;
};

/// The winners' ids joined by "+", or "draw".
QString winnerId(const RuleSet &rules, const Outcome &outcome);

} // namespace sefer::turns
