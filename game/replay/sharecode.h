#pragma once

#include "game/replay/replay.h"

// A replay as one short line of text. It names records by their places, so it needs the same pack to be watched.
namespace sefer {

inline constexpr QLatin1String codePrefix("SEFER-");

/// Without the pawns' names.
QString codeOf(const Replay &replay);

/// The code may be in either case, broken over lines, and anywhere in a message.
Result<Replay> replayOfCode(const Pack &pack, const QString &text);

} // namespace sefer
