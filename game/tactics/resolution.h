#pragma once

#include "game/tactics/actions.h"
#include "game/tactics/happening.h"

// What actions do to the soldiers. Turns and endings are in rounds.h.
namespace sefer::tactics {

/// For an action that passes check(), other than the end of a turn.
void resolve(Position &position, const Action &action, Happenings &happenings);

/// What an effect of that soldier's is worth in health, or else as a percentage.
int sizeOf(const Position &position, int id, const Effect &effect);
inline int turnsOf(const Effect &effect)
{
    return std::max(qRound(effect.duration), 1);
}

/// Takes health, after any shield, and gives the change. The soldier stays on the map until bury().
int wound(Soldier &soldier, int damage);
/// Takes those of them who have no health off the map, and with a leader all its player's. `team` scores for them.
void bury(Position &position, const std::vector<Touch> &touches, int team, Happenings &happenings);
void disband(Position &position, int seat, Happenings &happenings);

} // namespace sefer::tactics
