#pragma once

#include "game/campaign/profile.h"

namespace sefer {

/// What a pack's changes meant for a profile.
struct PackChanges {
    Q_DECLARE_TR_FUNCTIONS(PackChanges)

public:
    /// A sentence for the player about each kind of change; none if nothing changed.
    QStringList sentences() const;

    QStringList renamed; ///< "old → new".
    QStringList itemsGone;
    QStringList itemsBack;
    QStringList itemsUnworn; ///< Now of another slot.
    QStringList pawnsGone;
    QStringList pawnsBack;
    QStringList pawnsToRetrain;
    QStringList levelsGone;
    QStringList levelsOpened;
    bool levelsReordered = false;
    int newLevelCount = 0; ///< 0 if it has not changed.
    bool levelGone = false;
    bool volunteerJoined = false;
};

/// Fits a loaded profile to today's pack, which must be valid and have a level. It follows renames, sets aside what
/// the pack has lost and brings back what has returned. Nothing is thrown away.
PackChanges reconcile(const Pack &pack, Profile &profile);

} // namespace sefer
