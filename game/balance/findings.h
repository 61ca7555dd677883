#pragma once

#include "game/balance/study.h"

#include <QCoreApplication>

namespace sefer {

/// A flaw in a campaign's balance, in words.
struct Finding {
    Q_DECLARE_TR_FUNCTIONS(Finding)

public:
    QString kind; ///< Such as "spike"; docs/lab.md lists them.
    QString id; ///< Of the record that it is about.
    QString file;
    QString message;
};

/// The most that the item multiplies any pawn type's power by, at the middle rank, less one.
double gainFrom(const Pack &pack, const std::vector<const Unit *> &pawnTypes, const Equipment &item);

/// From the pack's own numbers, from how the survey's player fared, and from the study if one was made.
std::vector<Finding> findingsOf(const Pack &pack, const Survey &survey, const Study &study = {});

} // namespace sefer
