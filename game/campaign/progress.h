#pragma once

#include "game/campaign/refusal.h"
#include "game/campaign/stars.h"

#include <span>

// Which levels are open, and what winning them pays.
namespace sefer {

/// Records in the profile which are open: the first, each that follows a cleared one, and each that was open before the
/// pack changed.
void noteOpenLevels(const Pack &pack, Profile &profile);

/// The level that the profile will fight next. The profile must fit the pack: see reconcile().
Stage currentStage(const Pack &pack, const Profile &profile);

Verdict<> chooseLevel(Profile &profile, const QString &levelId);

/// After the last level, those of the last chapter come round again and again, ever stronger and richer.
bool isEndlessOpen(const Pack &pack, const Profile &profile);
/// The first that is not won yet.
Verdict<> chooseEndlessLevel(const Pack &pack, Profile &profile);
/// The factor on an endless level's strength and gold; 1 for level 0.
double endlessFactor(const Pack &pack, int endlessLevel);
/// With the strength that it has as that endless level.
Level levelToFight(const Pack &pack, const QString &id, int endlessLevel);

/// The pawn types that these levels name, in order of first mention.
std::vector<const Unit *> pawnTypesIn(const Pack &pack, std::span<const Stage> stages);

int limitFor(const Level &level, AttackKind kind);

/// The level's gold with its enemies' bounties; for a replay a share of that, rounded up.
int goldFor(const Pack &pack, const Level &level, bool replay);

/// For each of its other two stars.
int starGoldFor(const Pack &pack, const Level &level);
/// What a win pays without stars, also as one of the endless levels, which are never replays.
int goldToWin(const Pack &pack, const Level &level, bool cleared, int endlessLevel);

/// Rounded, and within what a purse holds.
int asGold(double amount);
void addGold(Profile &profile, int gold);
/// The last check of a purchase, since passing it takes the gold.
Verdict<> pay(Profile &profile, int price);

struct Reward {
    int gold = 0; ///< With the new stars'.
    Stars newStars;
};

/// Books a battle at the current level. A win pays and moves on to the next level; a loss only changes the seed.
Reward settleBattle(const Pack &pack, Profile &profile, Stars earned);

} // namespace sefer
