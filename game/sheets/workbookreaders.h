#pragma once

#include "game/sheets/archive.h"

// Each gives a grid for every tab, and fills those that are wanted.
namespace sefer::sheets {

using TabFilter = std::function<bool(const QString &name, bool isFirst)>;

Result<std::vector<Grid>> readXlsx(Archive &archive, const TabFilter &isWanted);
Result<std::vector<Grid>> readOds(Archive &archive, const TabFilter &isWanted);

} // namespace sefer::sheets
