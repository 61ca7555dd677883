#pragma once

#include "editor/document/document.h"

// Cells copied in a spreadsheet. A paste is one step of the history, whole or not at all.
namespace sefer {

/// A table that takes them.
class PasteTarget {
public:
    PasteTarget() = default;
    virtual ~PasteTarget() = default;
    Q_DISABLE_COPY_MOVE(PasteTarget)

    virtual Result<> pasteCells(const QString &text) = 0;
};

/// The part of a table of records that lies right of and below its current cell.
struct PasteArea {
    Kind kind = Kind::Units;
    QStringList ids;
    QStringList keys; ///< Empty for a column that takes no values.
    QStringList selectedIds; ///< One row of cells goes to all of these.
};

/// With a header row or an id column, rows go to the records that they name, which may be new; else they fill the area.
Result<> pasteInto(Document &document, const PasteArea &area, const QString &text);

/// One row or one column, each within the field's range.
Result<std::vector<double>> pastedNumbers(const QString &text, Range range);

} // namespace sefer
