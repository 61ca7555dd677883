#pragma once

#include "game/sheets/grid.h"
#include "game/sheets/layout.h"
#include "game/sheets/numbers.h"

namespace sefer::sheets {

/// What a table says of one field. A blank cell has said the default.
struct Given {
    const Field *field;
    QJsonValue value;
    std::vector<int> rows; ///< Of a nested list's entries.
    int row = 0;
};

struct SheetRecord {
    /// Null if the table has no column for it.
    const Given *find(const QString &key) const;

    QString id;
    int row = 0;
    std::vector<Given> values;
    bool isBare = false; ///< Its row has several cells beside the id, and all are empty.
};

struct SheetTable {
    /// `key` is a column's, or empty for the whole row.
    Problem problemAt(int row, const QString &key, const QString &message) const;

    const Layout *layout = nullptr;
    QString place;
    QString stamp; ///< Of the export that it came from, if it says.
    std::vector<SheetRecord> records;
    QHash<const Field *, int> columns;
    std::vector<const Field *> missingMembers; ///< Of nested entries: those that have no column.
};

/// The header of an exported table's last column, which names its baseline.
QString stampHeader(const QString &stamp);
/// Whether it is the row that names the columns.
bool isHeader(const Row &row);

/// Adds an error for each cell that is wrong, and a warning for each column that is left alone. Without `mark`, the
/// table's other numbers say whether "1.250" has decimals.
SheetTable readTable(const Grid &grid, const Layout &layout, std::optional<DecimalMark> mark, Problems &problems);

} // namespace sefer::sheets
