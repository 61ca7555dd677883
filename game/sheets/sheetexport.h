#pragma once

#include "game/content/livepack.h"

namespace sefer::sheets {

/// To an xlsx file if the path ends so, and else to a folder of CSV files.
Result<> exportSheets(const LivePack &live, const QString &path);

/// Whether exporting there would replace something that is not in the pack: edits that have not been imported, columns
/// or tabs of the designer's own, or a file that is no export at all.
bool wouldLoseWork(const LivePack &live, const QString &path);

} // namespace sefer::sheets
