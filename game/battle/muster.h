#pragma once

#include "game/battle/setup.h"

// A battle outside the campaign: any units on both sides.
namespace sefer {

constexpr int maxMustered = 1000; ///< On one side.
constexpr int maxSquads = 8; ///< On one side.

struct Squad {
    bool operator==(const Squad &) const = default;

    QString unit;
    int rank = 1;
    int count = 1;
};

int headsOf(const std::vector<Squad> &squads);

/// Each side in columns, melee in front, on the least square board that holds them.
BattleSetup musterSetup(const Pack &pack, const std::vector<Squad> &company, const std::vector<Squad> &horde);

} // namespace sefer
