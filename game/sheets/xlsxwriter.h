#pragma once

#include "game/sheets/grid.h"

namespace sefer::sheets {

/// A workbook with a tab for each of layouts(), whose grids these are, and a hidden one for the baseline.
Result<QByteArray> xlsxOf(const std::vector<Grid> &grids, const QByteArray &baseline);

} // namespace sefer::sheets
