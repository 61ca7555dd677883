#pragma once

#include "game/content/pack.h"
#include "game/content/packfiles.h"

namespace sefer {

struct LoadedPack {
    Pack pack; ///< All that could be read, even with errors.
    Problems problems;
};

/// Reads and validates a pack, and reports every problem that it has.
LoadedPack loadPack(const QString &path);

/// No records and the default rules, under a fresh id.
PackFiles emptyPack(const QString &title);

/// The same content as another campaign, with profiles of its own.
PackFiles underFreshId(PackFiles files, const QString &title);

} // namespace sefer
