#pragma once

#include "game/sheets/grid.h"

namespace sefer::sheets {

/// A value, or the errors that say why there is none.
template<class T>
using Outcome = std::expected<T, Problems>;

inline std::unexpected<Problems> refusal(const QString &place, const QString &cause)
{
    return std::unexpected(Problems{{place, {}, cause}});
}

/// The cells of a folder, a file or a linked sheet.
struct Workbook {
    QString source; ///< What tells it from other copies of its export: a path or a link.
    std::vector<Grid> grids; ///< One that is not a table of Sefer's has only its name and place.
    QByteArray baseline;
    bool holdsItsBaseline = false; ///< A CSV file only lies beside one, and must name it.
    bool isLinked = false;
};

/// Such as "*.csv": every kind of file that can be opened.
QStringList filePatterns();
/// By its name: whether it is read as text, and so has an encoding.
bool isTextFile(const QString &path);

/// A folder, or a CSV, xlsx or ods file. `encoding` is that of CSV files.
Outcome<Workbook> openSheets(const QString &path, const QString &encoding = "UTF-8");
/// An xlsx or ods file, which messages call `place`.
Outcome<Workbook> openWorkbook(const QString &path, const QString &place);

} // namespace sefer::sheets
