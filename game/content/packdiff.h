#pragma once

#include "game/content/livepack.h"

namespace sefer {

/// What turns the files of `live` into those of `after`, a changed copy of its pack. A file keeps every key that does
/// not change, and gains none that only repeats a default.
FileChanges changesFor(const LivePack &live, const Pack &after);

} // namespace sefer
