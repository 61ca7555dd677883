#pragma once

#include "game/content/problem.h"
#include "game/storage/files.h"

// A spreadsheet's cells, as any of its formats holds them.
namespace sefer::sheets {

struct SheetText {
    Q_DECLARE_TR_FUNCTIONS(SheetText)
};

constexpr qint64 maxSheetBytes = 64 << 20;
constexpr qint64 maxUnpackedBytes = 256 << 20;
/// In one file, or in a folder. Empty cells count where they stand before a filled one.
constexpr qint64 maxCells = 5'000'000;
constexpr qint64 maxCellBytes = 1 << 20;
constexpr int maxTabs = 1000;
constexpr int maxRows = 1 << 20;
constexpr int maxColumns = 1 << 14;

struct Cell {
    /// A formula is the value that it was saved with; one that was saved with none is `Uncomputed`.
    enum class Type : char { Text, Number, Flag, Date, Error, Uncomputed };

    bool isBlank() const { return type == Type::Text && QStringView(text).trimmed().isEmpty(); }

    QString text;
    double number = 0; ///< Also of a flag.
    Type type = Type::Text;
};

struct Row {
    int number = 0; ///< From 1, as the spreadsheet shows it.
    std::vector<Cell> cells;
};

/// A CSV file or a tab. It leaves out empty rows.
struct Grid {
    QString name;
    QString place; ///< For messages: the file, and the tab in a workbook.
    std::vector<Row> rows;
    char separator = 0; ///< Of a text file, where a stray one would shift the cells.
};

/// Fills the grids of one file in reading order, and keeps to the limits.
class GridFiller {
public:
    /// Both count from 0. Blank cells are not kept.
    void put(Grid &grid, qint64 row, qint64 column, const Cell &cell);
    /// Notes how many cells a row has, blank ones included.
    void widen(Row &row, qint64 width);
    bool admitTab();
    /// For a cell's text that comes in pieces.
    void append(std::string &cellText, std::string_view more);

    /// Empty while all is well.
    QString fault;

private:
    qint64 m_cells = 0;
    qint64 m_filled = 0;
    qint64 m_characters = 0;
    qint64 m_tabs = 0;
};

/// "A" for 0.
QString columnName(int column);

/// For matching the names of tables, columns and choices: only letters and digits, without case or accents.
QString nameKey(const QString &name);

} // namespace sefer::sheets
