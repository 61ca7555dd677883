#pragma once

#include "game/replay/replay.h"

// A replay as a file. It carries the records that its battle uses, so no change to the pack can break it.
namespace sefer {

inline constexpr QLatin1String replaySuffix(".seferreplay");

Result<> writeReplay(const QString &path, const Replay &replay);
/// Its pack is valid, and has only those records.
Result<Replay> readReplay(const QString &path);

} // namespace sefer
