#pragma once

#include "game/storage/files.h"

#include <QJsonObject>
#include <QStringList>

#include <bitset>
#include <memory>
#include <optional>
#include <stop_token>

namespace sefer {
struct Pack;
}

// All that a turn-based game supplies. Commands are text, and views and events are JSON, so that one log, one file
// format and one screen's worth of machinery serve every game.
namespace sefer::turns {
Q_NAMESPACE

struct TurnText {
    Q_DECLARE_TR_FUNCTIONS(TurnText)
};

constexpr int maxSeats = 8;
/// In place of a seat: one who only watches, and sees what is public.
constexpr int onlooker = maxSeats;
using Seats = std::bitset<maxSeats + 1>;
constexpr Seats everyone = ~0ULL;

constexpr Seats only(int seat)
{
    return 1ULL << seat;
}

/// Who fills a seat: a person, or the computer from its weakest to its strongest. A remote player is a person at
/// another screen, and stands only in a client's copy of an online match.
enum class Player { Person, Apprentice, Regular, Storyteller, Master, Remote };
Q_ENUM_NS(Player)

/// As files and the command line spell them, from the weakest.
QStringList computerKeys();

/// A command is what the player picks, in order, joined by this: "d1-c1". No legal command starts with another's picks.
constexpr QChar pickSeparator = u'-';

struct Event {
    /// Its details, with its `type`.
    QJsonObject toJson() const;

    QString type;
    QJsonObject details;
    /// An event that hides something is given twice: whole to some seats, and without its secret to the rest.
    Seats audience = everyone;
};
using Events = std::vector<Event>;

/// What a command has done.
struct Effects {
    Events events;
    /// It drew a random number or revealed something.
    bool irreversible = false;
};

struct Outcome {
    bool operator==(const Outcome &) const = default;

    Seats winners; ///< None in a draw.
    QString reason; ///< A word that RuleSet::explain() knows.
};

/// What never changes in a match and every seat may know, such as its map, in the form that its rules read.
struct Constants { };

/// One match under its rules. It touches no clock or file, and draws only from a generator seeded by start().
class State {
public:
    State() = default;
    virtual ~State() = default;
    Q_DISABLE_COPY_MOVE(State)

    virtual int seatCount() const = 0;
    /// Counts from 1. A turn may take several commands.
    virtual int turn() const = 0;
    virtual std::optional<Outcome> outcome() const = 0;
    /// Of everything that bears on the rest of the match.
    virtual std::uint64_t hash() const = 0;
    /// All that the seat, or an onlooker, may know.
    virtual QJsonObject view(int seat) const = 0;
    /// What a view leaves out because it is always the same.
    virtual std::shared_ptr<const Constants> constants() const { return {}; }

    // These are asked only while there is no outcome, and those with a seat only for one that is to act.
    virtual Seats toAct() const = 0;
    virtual QStringList legal(int seat) const = 0;
    /// Takes exactly the legal commands. A refusal says why, and changes nothing.
    virtual Result<Effects> apply(int seat, const QString &command) = 0;
    /// What is played for a seat whose time is up. With none, it forfeits.
    virtual QString commandAtTimeUp(int /*seat*/) const { return {}; }

    /// Any seat has resigned or forfeited, and two or more are left. A game for two need not supply it.
    virtual Events withdraw(int /*seat*/) { return {}; }
};

/// All that a computer player is told.
struct Question {
    QJsonObject view;
    std::shared_ptr<const Constants> constants;
    QStringList legal; ///< Empty in a large game.
    int seat = 0;
    Player player = Player::Master;
    std::uint64_t seed = 0; ///< Its own; the match's generator is out of its reach.
    std::stop_token stop;
};

class RuleSet {
public:
    RuleSet() = default;
    virtual ~RuleSet() = default;
    Q_DISABLE_COPY_MOVE(RuleSet)

    /// As files and the command line spell them.
    virtual QString id() const = 0;
    virtual QString seatId(int seat) const { return QString::number(seat + 1); }
    /// For what the user has named as the map, or for the default game if that is empty. The pack is valid.
    virtual Result<QJsonObject> setupOf(const Pack &pack, const QString &map) const;
    /// Whether a match may have so many pieces that listing its legal commands, or making a view after each command,
    /// would be slow. Its computer and its screen then find the commands, and the screen follows them by their events.
    virtual bool isLarge() const { return false; }
    /// The setup may come from a file, so a bad one is refused.
    virtual Result<std::unique_ptr<State>> start(const QJsonObject &setup, std::uint64_t seed) const = 0;

    // For the player, translated.
    virtual QString title() const = 0;
    virtual QString seatName(int seat) const = 0;
    /// One command's line in the history, from the events that the reader saw.
    virtual QString describe(const Events &events) const = 0;
    virtual QString explain(const QString &reason) const = 0;

    /// One command, or several in a row. It runs on any thread, keeps to a budget of work, not of time, so that the
    /// same question has the same answer, and returns soon after a stop. Without it, the computer plays at random.
    virtual QStringList think(const Question &question) const;

    // For online play. By default a client is told nothing but its seat's views and events.
    /// Whether it has neither secrets nor chance, so that a client may have the whole setup and run the rules itself.
    virtual bool isOpen() const { return false; }
    /// Otherwise: what of a setup every seat may know, and the constants from that, which may come from a stranger.
    virtual QJsonObject publicPartOf(const QJsonObject & /*setup*/) const { return {}; }
    virtual Result<std::shared_ptr<const Constants>> constantsOf(const QJsonObject & /*publicPart*/) const
    {
        return {};
    }
    /// Whether its events tell all that changes in a view. A client then follows them, and is not sent each view.
    virtual bool tellsChanges() const { return false; }
    virtual QJsonObject viewAfter(const Constants *, const QJsonObject &view, const Events &) const { return view; }
    /// Why a command is not among the legal ones, from that seat's view.
    virtual QString whyNot(const Question &question, const QString &command) const;
    /// The setup with what a seat has chosen before the match, such as its deck. The choice may come from a stranger.
    virtual Result<QJsonObject> withChoice(const Pack &pack, const QJsonObject &setup, int seat,
                                           const QJsonObject &choice) const;
};

using RuleSets = std::vector<const RuleSet *>;

/// Or the failure, which lists those that there are.
Result<const RuleSet *> findRuleSet(const RuleSets &known, const QString &id);

} // namespace sefer::turns
