#pragma once

#include "game/battle/battle.h"

namespace sefer {

/// Each side's health, and its full health, with the waves to come and without those who have not been summoned.
std::array<double, 2> healthBySide(const Battle &battle, bool full = false);

/// What a battle's report is made from, gathered a tick at a time.
class Tally {
public:
    /// Damage counts as far as there was health or a shield to take it.
    struct Deeds {
        double dealt = 0;
        double taken = 0;
        double healed = 0;
    };

    struct Death {
        int tick = 0;
        Side side = Side::Player;
    };

    /// For a battle that has not begun.
    explicit Tally(const Battle &battle);

    /// Runs one tick of the battle.
    void tick(Battle &battle);

    std::vector<Deeds> fighters;
    std::vector<std::array<double, 2>> health; ///< By tick and side.
    std::vector<Death> deaths;

private:
    std::vector<float> m_toLose; ///< By fighter, within a tick.
};

} // namespace sefer
