#pragma once

#include "game/content/pack.h"

namespace sefer {

/// Of all that a designer can change in a level and its formation, apart from its lock.
QString fingerprintOf(const Level &level, const Formation &formation);

/// Whether the generator made it, and nobody but the tuner has changed it since.
inline bool isAsGenerated(const Pack &pack, const Level &level)
{
    const Formation *formation = pack.formations.find(level.formation);
    return formation && !level.fingerprint.isEmpty() && level.fingerprint == fingerprintOf(level, *formation);
}

} // namespace sefer
