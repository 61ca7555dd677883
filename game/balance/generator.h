#pragma once

#include "game/content/pack.h"
#include "game/storage/files.h"

#include <QCoreApplication>

namespace sefer {

struct Generated {
    Q_DECLARE_TR_FUNCTIONS(Generated)

public:
    QString summary() const;

    Pack pack;
    // Of levels.
    int added = 0;
    int replaced = 0;
    int removed = 0;
    int kept = 0;
};

/// Gives a valid pack as many levels as its plan asks for. Those that the generator made are made anew in their places,
/// or removed if they lie beyond the end. One that is locked or that a designer has touched stays as it is.
Result<Generated> generateCampaign(const Pack &pack);

} // namespace sefer
