#include "game/sheets/grid.h"

#include "game/content/folding.h"

#include <QLocale>

namespace sefer::sheets {

void GridFiller::put(Grid &grid, qint64 row, qint64 column, const Cell &cell)
{
    if (cell.isBlank() || !fault.isEmpty())
        return;
    const int lastRow = grid.rows.empty() ? 0 : grid.rows.back().number;
    if (row >= maxRows || column >= maxColumns) {
        //: %1 and %2 are numbers.
        fault = SheetText::tr("The table is over the limit of %L1 rows and %L2 columns.").arg(maxRows).arg(maxColumns);
        return;
    }
    // A workbook can show one long text in any number of cells.
    m_characters += cell.text.size();
    if (m_characters > maxSheetBytes) {
        //: %1 is a number.
        fault = SheetText::tr("The file is over the limit of %L1 characters.").arg(maxSheetBytes);
        return;
    }
    if (row < 0 || column < 0 || row + 1 < lastRow) {
        fault = SheetText::tr("The file is damaged: its cells are out of order.");
        return;
    }
    if (row + 1 != lastRow) {
        const size_t likelyWidth = grid.rows.empty() ? 0 : std::min<size_t>(grid.rows.back().cells.size(), 32);
        grid.rows.emplace_back(int(row + 1)).cells.reserve(likelyWidth);
    }
    widen(grid.rows.back(), column + 1);
    if (fault.isEmpty())
        grid.rows.back().cells[column] = cell;
}

void GridFiller::widen(Row &row, qint64 width)
{
    if (width <= std::ssize(row.cells))
        return;
    m_cells += width - std::ssize(row.cells);
    if (m_cells <= maxCells) {
        row.cells.resize(width);
        return;
    }
    //: %1 is a number.
    fault = SheetText::tr("The file is over the limit of %L1 cells.").arg(maxCells);
}

QString columnName(int column)
{
    constexpr int letters = 26;
    return (column < letters ? QString() : columnName((column / letters) - 1)) + QChar('A' + (column % letters));
}

QString nameKey(const QString &name)
{
    QString key = folded(name);
    key.removeIf([](QChar c) { return !c.isLetterOrNumber(); });
    return key;
}

} // namespace sefer::sheets
