#pragma once

#include "game/content/pack.h"

namespace sefer {

/// Of all that a designer can change in a level and its formation, apart from its lock.
QString fingerprintOf(const Pack &pack, const Level &level);

/// Whether the generator made it, and nobody but the tuner has changed it since.
inline bool isAsGenerated(const Pack &pack, const Level &level)
{
    return !level.fingerprint.isEmpty() && level.fingerprint == fingerprintOf(pack, level);
}

} // namespace sefer
