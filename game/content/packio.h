#pragma once

#include "game/content/pack.h"
#include "game/content/problem.h"
#include "game/storage/files.h"

namespace sefer {

constexpr qint64 maxPackFileBytes = 4 << 20;

struct LoadedPack {
    Pack pack; ///< All that could be read, even with errors.
    Problems problems;
};

/// Reads and validates a pack, and reports every problem that it has.
LoadedPack loadPack(const QString &folder);

/// A pack with no records and the default rules, under a fresh id.
Pack emptyPack(const QString &title);

/// The same content under a fresh id, so that it has profiles of its own.
Pack copyOf(Pack pack, const QString &title);

/// Writes the pack, with its art and translations, to a folder that is new or empty.
Result<> createPack(const Pack &pack, const QString &folder);

} // namespace sefer
