#pragma once

#include "game/battle/battle.h"
#include "game/campaign/profile.h"

namespace sefer {

/// A level's three stars, which a profile may earn in different battles.
struct Stars {
    static constexpr int most = 3;

    int count() const { return int(won) + int(flawless) + int(handicapped); }
    bool operator==(const Stars &) const = default;

    bool won = false;
    bool flawless = false; ///< No pawn fell.
    bool handicapped = false;
};

/// For a decided battle at that level.
Stars starsEarned(const Level &level, const Battle &battle);
Stars starsHeld(const Profile &profile, const QString &levelId);

/// Whether the line-up keeps to the level's handicap, which for one of time it always does.
bool keepsHandicap(const Level &level, const BattleSetup &setup);

} // namespace sefer
