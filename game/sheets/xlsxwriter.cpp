#include "game/sheets/xlsxwriter.h"

#include "game/sheets/baseline.h"
#include "game/sheets/cellvalues.h"
#include "game/sheets/textguard.h"

#include <QScopeGuard>
#include <QTemporaryFile>

#include <clocale>
#include <xlsxwriter.h>

namespace sefer::sheets {
namespace {

/// Drop-downs reach this far past a table's end, for the rows that will be added.
constexpr int spareRows = 200;

class Writer {
public:
    Writer(lxw_workbook *book, const std::vector<Grid> &grids)
        : m_book(book)
        , m_grids(grids)
        , m_text(workbook_add_format(book))
        , m_header(workbook_add_format(book))
    {
        // So that what is typed there stays text too.
        format_set_num_format(m_text, "@");
        format_set_bold(m_header);
        format_set_font_color(m_header, LXW_COLOR_WHITE);
        format_set_bg_color(m_header, 0x7A1F2B);
    }

    void addTable(const Grid &grid, const Layout &layout)
    {
        lxw_worksheet *tab = workbook_add_worksheet(m_book, grid.name.toUtf8().constData());
        const auto stampColumn = lxw_col_t(layout.columns.size());
        for (lxw_col_t column = 0; column < stampColumn; ++column)
            describeColumn(tab, grid, layout, column);
        lxw_row_col_options hidden{.hidden = 1};
        worksheet_set_column_opt(tab, stampColumn, stampColumn, LXW_DEF_COL_WIDTH, nullptr, &hidden);
        worksheet_freeze_panes(tab, 1, 1);
        worksheet_autofilter(tab, 0, 0, grid.rows.size() - 1, stampColumn - 1);

        for (lxw_row_t row = 0; row < grid.rows.size(); ++row) {
            for (lxw_col_t column = 0; const Cell &cell : grid.rows[row].cells)
                write(tab, row, column++, cell);
        }
    }

    // Each piece begins with a letter, so that none is taken for a formula.
    void addBaseline(const QByteArray &baseline)
    {
        constexpr qsizetype pieceLength = 8000;
        lxw_worksheet *tab = workbook_add_worksheet(m_book, Baseline::tab.data());
        worksheet_hide(tab);
        const QByteArray text = baseline.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
        for (qsizetype row = 0; row * pieceLength < text.size(); ++row)
            write(tab, row, 0, {'b' + QString::fromLatin1(text.mid(row * pieceLength, pieceLength))});
    }

    lxw_error error = LXW_NO_ERROR;

private:
    void write(lxw_worksheet *tab, lxw_row_t row, lxw_col_t column, const Cell &cell)
    {
        if (cell.type == Cell::Type::Number) {
            note(worksheet_write_number(tab, row, column, cell.number, nullptr));
        } else if (cell.type == Cell::Type::Flag) {
            note(worksheet_write_boolean(tab, row, column, int(cell.number), nullptr));
        } else if (!cell.text.isEmpty()) {
            // A typed cell is never a formula, but its text could pass for a guard or for a formula's failure.
            const bool mayMislead = cell.text[0] == '\'' || cell.text[0] == '#' || cell.text.startsWith(u"Err:");
            QString text = mayMislead ? guarded(cell.text) : cell.text;
            text.replace("_x", "_x005F_x", Qt::CaseSensitive);
            note(worksheet_write_string(tab, row, column, text.toUtf8().constData(), row == 0 ? m_header : m_text));
        }
    }

    void note(lxw_error outcome) { error = error == LXW_NO_ERROR ? outcome : error; }

    void describeColumn(lxw_worksheet *tab, const Grid &grid, const Layout &layout, lxw_col_t column)
    {
        constexpr qsizetype widest = 48;
        const Field &field = *layout.columns[column];
        qsizetype width = field.key.size() + 3;
        for (const Row &row : grid.rows)
            width = std::max(width, row.cells[column].text.size());
        const bool isText = !isNumeric(field) && field.type != Field::Type::Flag;
        worksheet_set_column(tab, column, column, double(std::min(width, widest) + 2), isText ? m_text : nullptr);
        if (!layout.isRules() && !field.isList)
            restrict(tab, field, column, grid.rows.size() + spareRows);
    }

    void restrict(lxw_worksheet *tab, const Field &field, lxw_col_t column, lxw_row_t lastRow)
    {
        lxw_data_validation rule{};
        QByteArray list;
        if (field.type == Field::Type::Reference) {
            const Grid &target = m_grids[size_t(field.target)];
            list = QString("=%1!$A$2:$A$%2").arg(target.name).arg(target.rows.size() + spareRows).toUtf8();
        } else if (field.type == Field::Type::Choice) {
            list = '"' + field.choices.join(',').toUtf8() + '"';
        } else if (isNumeric(field)) {
            rule.validate =
                field.type == Field::Type::Integer ? LXW_VALIDATION_TYPE_INTEGER : LXW_VALIDATION_TYPE_DECIMAL;
            rule.criteria = LXW_VALIDATION_CRITERIA_BETWEEN;
            rule.minimum_number = field.range.min;
            rule.maximum_number = field.range.max;
        } else {
            return;
        }
        //: A spreadsheet shows this for a number out of range. %1 and %2 are numbers.
        QByteArray message = SheetText::tr("Sefer takes %L1 to %L2 here.")
                                 .arg(field.range.min, 0, 'f', QLocale::FloatingPointShortest)
                                 .arg(field.range.max, 0, 'f', QLocale::FloatingPointShortest)
                                 .left(200)
                                 .toUtf8();
        if (list.isEmpty()) {
            rule.error_message = message.data();
        } else {
            rule.validate = LXW_VALIDATION_TYPE_LIST_FORMULA;
            rule.value_formula = list.data();
        }
        rule.error_type = LXW_VALIDATION_ERROR_TYPE_WARNING;
        note(worksheet_data_validation_range(tab, 1, column, std::min<lxw_row_t>(lastRow, maxRows - 1), column, &rule));
    }

    lxw_workbook *m_book;
    const std::vector<Grid> &m_grids;
    lxw_format *m_text;
    lxw_format *m_header;
};

} // namespace

Result<QByteArray> xlsxOf(const std::vector<Grid> &grids, const QByteArray &baseline)
{
    // The library prints numbers in the C library's locale, which may have a decimal comma.
    const locale_t neutral = newlocale(LC_ALL_MASK, "C", nullptr);
    const auto restore = qScopeGuard([neutral, former = uselocale(neutral)] {
        uselocale(former);
        freelocale(neutral);
    });
    QTemporaryFile file;
    if (!file.open())
        return failure(file.errorString());
    lxw_workbook *book = workbook_new(QFile::encodeName(file.fileName()).constData());
    Writer writer(book, grids);
    for (size_t i = 0; i < grids.size(); ++i)
        writer.addTable(grids[i], layouts()[i]);
    writer.addBaseline(baseline);
    if (const lxw_error error = std::max(workbook_close(book), writer.error); error != LXW_NO_ERROR)
        return failure(QString::fromUtf8(lxw_strerror(error)));
    return readFile(file.fileName(), maxSheetBytes);
}

} // namespace sefer::sheets
