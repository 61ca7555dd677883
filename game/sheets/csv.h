#pragma once

#include "game/sheets/grid.h"

namespace sefer::sheets {

/// Its separator is the comma, semicolon, tab or bar that stands beside the header `id`.
Result<Grid> readCsv(const QString &text);
/// Cells as a spreadsheet puts them on the clipboard.
Result<Grid> readPasted(const QString &text);
/// With commas and decimal points, and the byte order mark that Excel needs to take it for UTF-8.
QByteArray writeCsv(const Grid &grid);

} // namespace sefer::sheets
