#pragma once

#include "game/cards/duel.h"

// What a seat may do, and how a command spells it.
namespace sefer::cards {

/// So that a turn ends, whatever its cards do.
constexpr int maxActionsInATurn = 100;

// The picks of a command that are no piece's id.
inline constexpr QLatin1String endPick("end");
inline constexpr QLatin1String playPick("play");
inline constexpr QLatin1String slotPrefix("at");

struct Action {
    enum class Type { End, Mulligan, Play, Deploy, Attack, Choose };

    bool operator==(const Action &) const = default;

    Type type = Type::End;
    int source = unknown; ///< For a mulligan, a bit for each place in the hand whose card goes back.
    int target = unknown;
    int slot = 0; ///< How many units stand to the left of one that is deployed.
};

using Actions = QVarLengthArray<Action, 128>;

/// For a seat that is to act. A unit is deployed at slot 0 alone, which stands for every slot.
void listActions(const Duel &duel, int seat, Actions &actions);
/// Whether an effect of that seat, with that shape's filters, takes this unit or champion of `owner`.
bool isReached(const Duel &duel, const Step &step, int seat, int owner, const Piece &piece);

QString commandOf(const Action &action);
QStringList legalCommands(const Duel &duel, int seat);
/// The legal action that it spells, or why it is none.
Result<Action> actionOf(const Duel &duel, int seat, const QString &command);

} // namespace sefer::cards
