#pragma once

#include "game/tactics/actions.h"
#include "game/tactics/happening.h"

// The course of a match: whose turn it is, what holding a place brings, and when it is over.
namespace sefer::tactics {

/// In the first turn.
Position openingOf(std::shared_ptr<const Scenario> scenario);
/// For an action that passes check().
Happenings perform(Position &position, const Action &action);
/// A player gives up, in its turn or out of it.
Happenings withdraw(Position &position, int seat);

/// An outcome's reason, for the player.
QString explain(const QString &reason);
/// The ways to win on a map, a sentence each.
QStringList aimsOf(const Map &map);

} // namespace sefer::tactics
