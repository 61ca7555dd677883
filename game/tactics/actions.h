#pragma once

#include "game/tactics/position.h"

// What a soldier may do, and how commands spell it.
namespace sefer::tactics {

struct Action {
    /// Waiting changes nothing: it is a pause for those who watch.
    enum class Type { End, Move, Attack, Order, Wait };

    bool operator==(const Action &) const = default;

    Type type = Type::End;
    int soldier = none;
    int cell = nowhere; ///< An order that is not aimed, and a wait, name the soldier's own.
    int order = none;
};

constexpr double waitSeconds = 0.5;

/// Where it can go with that many points, its own cell first. The position's finder then has the costs and the paths.
std::span<const int> reachOf(const Position &position, int id, int moves);
/// The cells that it could attack in its next turn, as the others now stand.
std::span<const int> threatOf(const Position &position, int id);
/// The enemies within its range of that cell.
std::vector<int> targetsOf(const Position &position, int id, int from);

/// Empty if it can give that order now.
QString whyNotOrder(const Position &position, int id, int order);
/// The cells that an order can be aimed at.
std::vector<int> aimsOf(const Position &position, int id, int order);
std::vector<int> areaOf(const Position &position, int id, int order, int aim);
/// The soldiers whom it then affects.
std::vector<int> reachedBy(const Position &position, int id, int order, int aim);

/// All but waiting.
std::vector<Action> actionsOf(const Position &position, int id);
/// Whether it has none.
bool isFinished(const Position &position, int id);
Result<> check(const Position &position, const Action &action);

/// "end", "3,7-move-4,7", "3,7-attack-5,7", "3,7-wait", or "3,7-@satchel-@fire.pot-5,7" for an order and its choice.
QString commandOf(const Position &position, const Action &action);
/// It need not be legal.
Result<Action> actionOf(const Position &position, const QString &command);

} // namespace sefer::tactics
