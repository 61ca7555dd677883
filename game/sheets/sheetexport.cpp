#include "game/sheets/sheetexport.h"

#include "game/sheets/cellvalues.h"
#include "game/sheets/csv.h"
#include "game/sheets/import.h"
#include "game/sheets/xlsxwriter.h"

#include <QDir>
#include <QJsonArray>

namespace sefer::sheets {
namespace {

class GridMaker {
public:
    GridMaker(const Layout &layout, const QString &stamp)
        : grid{layout.name}
        , m_layout(layout)
    {
        std::vector<Cell> &header = grid.rows.emplace_back().cells;
        for (const Field *column : layout.columns)
            header.push_back({column->key});
        header.push_back({stampHeader(stamp)});
    }

    // Its own values stand in its first row.
    void addRecord(const QString &id, const QJsonObject &record)
    {
        const size_t first = grid.rows.size();
        for (const Field *list : m_layout.lists)
            addEntries(id, record, *list);
        if (grid.rows.size() == first)
            addRow(id);
        for (const Field &field : m_layout.fields) {
            if (!field.members)
                set(grid.rows[first], field, valueIn(record, field));
        }
    }

    void addRules(const QJsonObject &rules)
    {
        for (const Field &field : m_layout.fields) {
            if (field.members)
                addEntries(field.key, rules, field);
            else
                addRow(field.key).cells[1] = cellFor(valueIn(rules, field));
        }
    }

    Grid grid;

private:
    Row &addRow(const QString &id)
    {
        Row &row = grid.rows.emplace_back(0, std::vector<Cell>(m_layout.columns.size() + 1));
        row.cells.front() = {id};
        return row;
    }

    void set(Row &row, const Field &field, const QJsonValue &value) const
    {
        if (const auto column = std::ranges::find(m_layout.columns, &field); column != m_layout.columns.end())
            row.cells[column - m_layout.columns.begin()] = cellFor(value);
    }

    void addEntries(const QString &id, const QJsonObject &record, const Field &list)
    {
        for (const auto &entry : valueIn(record, list).toArray()) {
            Row &row = addRow(id);
            set(row, Layout::listColumn(), list.key);
            for (const Field &member : *list.members)
                set(row, member, valueIn(entry.toObject(), member));
        }
    }

    const Layout &m_layout;
};

Grid gridOf(const LivePack &live, const Layout &layout, const QString &stamp)
{
    GridMaker maker(layout, stamp);
    const Records records = recordsIn(live, layout);
    for (const QString &id : idsInOrder(live.pack(), layout))
        layout.isRules() ? maker.addRules(records[id]) : maker.addRecord(id, records[id]);
    return std::move(maker.grid);
}

bool isWorkbook(const QString &path)
{
    return path.endsWith(".xlsx", Qt::CaseInsensitive);
}

} // namespace

Result<> exportSheets(const LivePack &live, const QString &path)
{
    if (QDir::match({"*.csv", "*.ods", "*.xls"}, QFileInfo(path).fileName()))
        return failure(SheetText::tr("Sefer exports to a folder of CSV files, or to a file that ends in .xlsx."));
    const QByteArray baseline = Baseline::encode(live);
    const QString stamp = Baseline::stampOf(baseline);
    std::vector<Grid> grids;
    for (const Layout &layout : layouts())
        grids.push_back(gridOf(live, layout, stamp));
    if (isWorkbook(path))
        return xlsxOf(grids, baseline).and_then([&](const QByteArray &bytes) { return writeFile(path, bytes); });

    QMap<QString, QByteArray> files{{Baseline::file, baseline}};
    for (const Grid &grid : grids)
        files.insert(grid.name + ".csv", writeCsv(grid));
    for (const QString &name : files.keys()) {
        if (QFileInfo(path + '/' + name).isSymLink())
            return failure(name + ": " + SheetText::tr("It is a link, and Sefer does not write through one."));
    }
    Result<> written;
    for (const auto [name, bytes] : files.asKeyValueRange())
        written = written.and_then([&] { return writeFile(path + '/' + name, bytes); });
    return written;
}

bool wouldLoseWork(const LivePack &live, const QString &path)
{
    const auto isTable = [&](const Layout &layout) { return QFile::exists(path + '/' + layout.name + ".csv"); };
    if (isWorkbook(path) ? QFileInfo(path).size() == 0 : std::ranges::none_of(layouts(), isTable))
        return false;
    const Outcome<Import> import = openSheets(path).and_then([&](Workbook book) {
        if (!isWorkbook(path))
            std::erase_if(book.grids, [](const Grid &grid) { return !layoutNamed(grid.name); });
        return Import::plan(live, book, {.trustsAnyBaseline = true});
    });
    return !import || !import->notes.empty() || !import->differences.empty();
}

} // namespace sefer::sheets
