#pragma once

#include "game/tactics/actions.h"

namespace sefer::tactics {
Q_NAMESPACE

/// A command's first event is its own, one of the first five. A turn is `Ended` or has `Began`; a place is `Held`.
enum class Deed { Ended, Marched, Attacked, Ordered, Waited, Pushed, Struck, Fell, Summoned, Held, Began };
Q_ENUM_NS(Deed)

struct Touch {
    bool operator==(const Touch &) const = default;

    int soldier;
    int health = 0; ///< Gained; negative if lost.
};

/// An event, as the rules and the screen read it.
struct Happening {
    bool operator==(const Happening &) const = default;

    Deed deed;
    int soldier = none;
    int cell = nowhere; ///< What it aims at.
    int order = none;
    std::vector<int> path;
    std::vector<Touch> touches; ///< Those who are struck or fall, all at once.
};
using Happenings = std::vector<Happening>;

/// With its cells as columns and rows, and the names that a line of the history needs.
turns::Event eventOf(const Position &position, const Happening &happening);
/// Nothing for one of the core's own events.
std::optional<Happening> happeningOf(const Grid &grid, const QJsonObject &event);
/// The action whose first event that is.
Action actionOf(const Happening &first);
/// One command's line in the history.
QString describe(const turns::Events &events);

} // namespace sefer::tactics
