#include "editor/sheets/cellpaste.h"

#include "editor/document/draft.h"
#include "editor/document/wording.h"
#include "game/sheets/cellvalues.h"
#include "game/sheets/csv.h"
#include "game/sheets/import.h"

namespace sefer {
namespace {

using sheets::Difference, sheets::Grid, sheets::Row;

QString clipboardName()
{
    //: In messages, it stands for a file's name.
    return EditText::tr("The clipboard");
}

std::unexpected<QString> failureOf(Problems problems)
{
    constexpr size_t mostListed = 8;
    std::erase_if(problems, std::not_fn(&Problem::isError));
    QStringList lines;
    for (const Problem &problem : problems) {
        if (lines.size() < qsizetype(mostListed))
            lines.append(problem.toString());
    }
    return failure(lines.join('\n'));
}

// The table shows a choice in the designer's language, so that is what a sheet may have too.
void takeLabelsForChoices(Grid &grid, const PasteArea &area)
{
    for (size_t column = 0; const QString &key : area.keys) {
        const Field *field = sheets::layoutOf(area.kind).field(key);
        for (const QString &choice : field ? field->choices : QStringList()) {
            const QString label = sheets::nameKey(choiceLabel(choice));
            for (Row &row : grid.rows) {
                if (column < row.cells.size() && sheets::nameKey(row.cells[column].text) == label)
                    row.cells[column].text = choice;
            }
        }
        ++column;
    }
}

// Gives the cells the header and the ids of the area that they fall on.
Result<Grid> laidOver(Grid grid, const PasteArea &area)
{
    const size_t width = std::ranges::max(grid.rows, {}, [](const Row &row) { return row.cells.size(); }).cells.size();
    if (qsizetype(width) > area.keys.size())
        return failure(EditText::tr("The cells reach past the table’s last column."));
    takeLabelsForChoices(grid, area);
    Row header;
    for (const QString &key : area.keys.first(qsizetype(width)))
        header.cells.push_back({key});

    if (!sheets::isHeader(header)) {
        const bool fills = grid.rows.back().number == 1 && area.selectedIds.size() > 1;
        if (!fills && grid.rows.back().number > area.ids.size()) {
            return failure(EditText::tr(
                "The cells reach past the table’s last row. To add records, copy their ids too, or the header row."));
        }
        if (fills)
            grid.rows.resize(area.selectedIds.size(), Row(grid.rows.front()));
        header.cells.push_back({"id"});
        for (qsizetype i = 0; Row &row : grid.rows) {
            row.cells.resize(width);
            row.cells.push_back({fills ? area.selectedIds[i++] : area.ids[row.number - 1]});
        }
    }
    grid.rows.insert(grid.rows.begin(), header);
    grid.separator = 0;
    return grid;
}

Result<Grid> cellsIn(const QString &text)
{
    return sheets::readPasted(text).and_then([](const Grid &grid) -> Result<Grid> {
        if (grid.rows.empty())
            return failure(EditText::tr("There are no cells on the clipboard."));
        return grid;
    });
}

} // namespace

Result<> pasteInto(Document &document, const PasteArea &area, const QString &text)
{
    Result<Grid> grid = cellsIn(text);
    if (grid && std::ranges::none_of(grid->rows, sheets::isHeader))
        grid = laidOver(*grid, area);
    if (!grid)
        return failure(grid.error());
    grid->name = keyOf(area.kind);
    grid->place = clipboardName();

    auto import = sheets::Import::plan(document.live(), {.grids = {*grid}}, {});
    if (!import)
        return failureOf(import.error());
    for (Difference &difference : import->differences)
        difference.isTaken = difference.action != Difference::Action::Remove;
    const auto merged = import->merge();
    if (!merged)
        return failureOf(merged.error());
    //: A step in the history.
    document.commit(EditText::tr("Paste cells"), merged->changes);
    return {};
}

Result<std::vector<double>> pastedNumbers(const QString &text, Range range)
{
    const Result<Grid> grid = cellsIn(text);
    if (!grid)
        return failure(grid.error());
    if (grid->rows.size() > 1 && grid->rows.front().cells.size() > 1)
        return failure(EditText::tr("Copy one column or one row of numbers."));
    std::vector<const sheets::Cell *> cells;
    for (const Row &row : grid->rows)
        std::ranges::transform(row.cells, std::back_inserter(cells), [](const sheets::Cell &cell) { return &cell; });
    if (grid->rows.back().number != std::ssize(grid->rows)
        || std::ranges::any_of(cells, [](const sheets::Cell *cell) { return cell->isBlank(); }))
        return failure(EditText::tr("Some of the cells are empty."));

    sheets::MarkInUse mark;
    for (const sheets::Cell *cell : cells)
        mark.note(cell->text);
    const Field field = Field{.key = "value", .type = Field::Type::Number}.within(range);
    std::vector<double> numbers;
    for (const sheets::Cell *cell : cells) {
        const Result<QJsonValue> value = sheets::valueOf(*cell, field, mark.result());
        if (!value)
            return failureOf({{clipboardName(), {}, value.error()}});
        if (const Result<> sound = checkWhole({field}, QJsonObject{{field.key, *value}}, clipboardName()); !sound)
            return failure(sound.error());
        numbers.push_back(value->toDouble());
    }
    return numbers;
}

} // namespace sefer
