#pragma once

#include "game/balance/survey.h"

#include <QCoreApplication>

namespace sefer {

/// A flaw in a campaign's balance, in words.
struct Finding {
    Q_DECLARE_TR_FUNCTIONS(Finding)

public:
    QString kind; ///< "spike", "wall", "trivial", "timeouts", "dominant_item", "useless_item" or "idle_gold".
    QString id; ///< Of the record that it is about.
    QString file;
    QString message;
};

/// Of all of a level's waves together.
double enemyPowerOf(const Pack &pack, const Level &level);

/// The most that the item multiplies any pawn type's power by, at the middle rank, less one.
double gainFrom(const Pack &pack, const std::vector<const Unit *> &pawnTypes, const Equipment &item);

/// From the pack's own numbers, and from how the survey's player fared.
std::vector<Finding> findingsOf(const Pack &pack, const Survey &survey);

} // namespace sefer
