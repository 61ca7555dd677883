#include "game/sheets/csv.h"

#include "game/sheets/numbers.h"
#include "game/sheets/textguard.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <csv.h>

namespace sefer::sheets {
namespace {

struct Reading {
    static void onCell(void *bytes, size_t size, void *self)
    {
        auto &reading = *static_cast<Reading *>(self);
        const Cell cell{size > 0 ? QString::fromUtf8(static_cast<const char *>(bytes), qsizetype(size)) : QString()};
        reading.filler.put(reading.grid, reading.row, reading.column++, cell);
    }

    static void onRow(int, void *self)
    {
        auto &reading = *static_cast<Reading *>(self);
        ++reading.row;
        if (!reading.grid.rows.empty() && reading.grid.rows.back().number == reading.row)
            reading.filler.widen(reading.grid.rows.back(), reading.column);
        reading.column = 0;
    }

    Grid grid;
    GridFiller filler;
    qint64 row = 0;
    qint64 column = 0;
};

Result<Grid> parse(const QString &text, char separator, unsigned char strictness)
{
    csv_parser parser{};
    csv_init(&parser, strictness | CSV_REPALL_NL);
    const auto release = qScopeGuard([&parser] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    csv_set_space_func(&parser, [](unsigned char c) { return int(c == ' '); });
    constexpr qsizetype step = 1 << 20;
    csv_set_blk_size(&parser, step);

    const QByteArray bytes = text.toUtf8().replace("\r\n", "\n");
    Reading reading{{.separator = separator}};
    for (qsizetype at = 0; at < bytes.size() && reading.filler.fault.isEmpty() && csv_error(&parser) == 0; at += step)
        csv_parse(&parser, bytes.constData() + at, std::min(step, bytes.size() - at), Reading::onCell, Reading::onRow,
                  &reading);
    if (reading.filler.fault.isEmpty()
        && (csv_error(&parser) != 0 || csv_fini(&parser, Reading::onCell, Reading::onRow, &reading) != 0)) {
        //: %1 is a row's number, and %2 a column's letter.
        return failure(SheetText::tr("A quotation mark in row %1, column %2 is out of place or never closed. Put the "
                                     "whole cell in quotation marks, and double those inside it.")
                           .arg(reading.row + 1)
                           .arg(columnName(int(reading.column))));
    }
    if (!reading.filler.fault.isEmpty())
        return failure(reading.filler.fault);
    return std::move(reading.grid);
}

QByteArray spelled(const Cell &cell)
{
    if (cell.type == Cell::Type::Flag)
        return cell.number != 0 ? "true" : "false";
    if (cell.type == Cell::Type::Number)
        return unmistakable(cell.number).toLatin1();
    const QByteArray bytes = guarded(cell.text).toUtf8();
    // Also for the separators of other lands, where a spreadsheet would split the cell and might find a formula.
    if (std::string_view(bytes.constData(), bytes.size()).find_first_of(",;\t\"\r\n") == std::string_view::npos)
        return bytes;
    QByteArray quoted(qsizetype(csv_write(nullptr, 0, bytes.constData(), bytes.size())), 0);
    csv_write(quoted.data(), quoted.size(), bytes.constData(), bytes.size());
    return quoted;
}

} // namespace

Result<Grid> readCsv(const QString &text)
{
    static const QRegularExpression header(R"((*ANYCRLF)(?:^|([,;\t|]))[ "\xA0]*+[iIİı][dD][ "\xA0]*+(?:([,;\t|])|$))",
                                           QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = header.match(text);
    const QString separator = match.captured(2) + match.captured(1) + ',';
    return parse(text, separator[0].toLatin1(), CSV_STRICT | CSV_STRICT_FINI);
}

// Spreadsheets quote a copied cell only if it has several lines, so a quotation mark may stand anywhere.
Result<Grid> readPasted(const QString &text)
{
    if (text.size() > maxSheetBytes)
        return failure(SheetText::tr("There is too much text on the clipboard."));
    return parse(text, '\t', CSV_STRICT_FINI);
}

QByteArray writeCsv(const Grid &grid)
{
    QByteArray bytes = "\xEF\xBB\xBF";
    for (const Row &row : grid.rows) {
        for (const Cell &cell : row.cells)
            bytes.append(spelled(cell)).append(',');
        bytes.back() = '\n';
    }
    return bytes;
}

} // namespace sefer::sheets
