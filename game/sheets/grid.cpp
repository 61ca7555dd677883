#include "game/sheets/grid.h"

#include "game/content/folding.h"

#include <QLocale>

namespace sefer::sheets {
namespace {

QString tooManyCells()
{
    //: %1 is a number.
    return SheetText::tr("The file is over the limit of %L1 cells.").arg(maxCells);
}

} // namespace

void GridFiller::put(Grid &grid, qint64 row, qint64 column, const Cell &cell)
{
    // A workbook can show one long text in any number of cells.
    m_characters += cell.text.size();
    if (m_characters > maxSheetBytes)
        //: %1 is a number.
        fault = SheetText::tr("The file is over the limit of %L1 characters.").arg(maxSheetBytes);
    if (!fault.isEmpty() || cell.isBlank())
        return;
    // It can also fill one cell again and again.
    if (++m_filled > maxCells) {
        fault = tooManyCells();
        return;
    }
    const int lastRow = grid.rows.empty() ? 0 : grid.rows.back().number;
    if (row >= maxRows || column >= maxColumns) {
        //: %1 and %2 are numbers.
        fault = SheetText::tr("The table is over the limit of %L1 rows and %L2 columns.").arg(maxRows).arg(maxColumns);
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
    fault = tooManyCells();
}

bool GridFiller::admitTab()
{
    if (++m_tabs > maxTabs)
        //: %1 is a number.
        fault = SheetText::tr("The workbook is over the limit of %L1 tabs.").arg(maxTabs);
    return m_tabs <= maxTabs;
}

void GridFiller::append(std::string &cellText, std::string_view more)
{
    if (cellText.size() + more.size() <= maxCellBytes)
        cellText += more;
    else
        //: %1 is a size, such as "1 MiB".
        fault = SheetText::tr("A cell is over the limit of %1.").arg(QLocale().formattedDataSize(maxCellBytes));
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
