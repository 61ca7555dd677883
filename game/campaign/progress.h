#pragma once

#include "game/battle/battle.h"
#include "game/campaign/profile.h"
#include "game/campaign/refusal.h"

#include <span>

// Which levels are open, and what winning them pays.
namespace sefer {

/// The first level, each that follows a cleared one, and each that was open before the pack changed.
std::vector<Stage> reachedStages(const Pack &pack, const Profile &profile);
/// Records them in the profile.
void noteOpenLevels(const Pack &pack, Profile &profile);

/// The level that the profile will fight next. The profile must fit the pack: see reconcile().
Stage currentStage(const Pack &pack, const Profile &profile);

Verdict<> chooseLevel(const Pack &pack, Profile &profile, const QString &levelId);

/// The pawn types that these levels name, in order of first mention.
std::vector<const Unit *> pawnTypesIn(const Pack &pack, std::span<const Stage> stages);

int limitFor(const Level &level, AttackKind kind);

/// The level's gold with its enemies' bounties; for a replay a share of that, rounded up.
int goldFor(const Pack &pack, const Level &level, bool replay);

void addGold(Profile &profile, int gold);

struct Reward {
    int gold = 0;
    bool firstWin = false;
};

/// Books a battle at the current level. A win pays and moves on to the next level; a loss only changes the seed.
Reward settleBattle(const Pack &pack, Profile &profile, Outcome outcome);

} // namespace sefer
