#include "game/sheets/tablereader.h"

#include "game/sheets/cellvalues.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <set>
#include <span>

namespace sefer::sheets {
namespace {

constexpr size_t mostProblems = 100;

class Reader {
public:
    Reader(const Grid &grid, const Layout &layout, Problems &problems)
        : m_grid(grid)
        , m_layout(layout)
        , m_problems(problems)
        , m_table{&layout, grid.place}
    {
        for (const Field *field : layout.columns)
            m_known.insert(nameKey(field->key), field);
    }

    SheetTable read(std::optional<DecimalMark> mark) &&
    {
        const auto header = findHeader();
        if (header == m_grid.rows.end()) {
            m_problems.push_back({m_grid.place,
                                  {},
                                  /*: "id" is a column's name, the same in every language. */
                                  SheetText::tr("No row names the columns: one must be “id”.")});
            return std::move(m_table);
        }
        m_rows = {header + 1, m_grid.rows.end()};
        readHeader(*header);
        m_mark = mark ? mark : markInUse();
        for (const Row &row : m_rows) {
            if (m_errors < mostProblems && fitsTheHeader(row, *header))
                readRow(row);
        }
        finishLists();
        nameShortRows();
        return std::move(m_table);
    }

private:
    void error(int row, const QString &key, const QString &message)
    {
        if (m_errors++ < mostProblems)
            m_problems.push_back(m_table.problemAt(row, key, message));
    }

    // A title may have a cell "ID" too, so of the first few such rows it is the one that names the most columns.
    std::vector<Row>::const_iterator findHeader() const
    {
        constexpr qsizetype reach = 20;
        const auto first = std::ranges::find_if(m_grid.rows, isHeader);
        return std::ranges::max_element(
            first, first + std::min<qsizetype>(reach, m_grid.rows.end() - first), {}, [this](const Row &row) {
                const auto isKnown = [this](const Cell &cell) { return m_known.contains(nameKey(cell.text.left(64))); };
                return isHeader(row) ? std::ranges::count_if(row.cells, isKnown) : 0;
            });
    }

    void readHeader(const Row &header)
    {
        static const QRegularExpression stamp(R"(^baseline ([0-9a-f]{10})\b)");
        QStringList unknown;
        for (int column = 0; column < std::ssize(header.cells); ++column) {
            const QString title = header.cells[column].text.trimmed();
            const Field *field = m_known.value(nameKey(title));
            if (field && m_table.columns.contains(field)) {
                //: %1 is a column's letter.
                error(header.number, field->key,
                      SheetText::tr("Column %1 has the same name. Rename or delete one.").arg(columnName(column)));
            } else if (field) {
                m_table.columns.insert(field, column);
                if (field != m_layout.columns.front() && field != &Layout::listColumn())
                    (isMember(field) ? m_members : m_own).emplace_back(field, column);
            } else if (const QRegularExpressionMatch match = stamp.match(title.toLower()); match.hasMatch()) {
                m_table.stamp = match.captured(1);
            } else if (!title.isEmpty()) {
                unknown.append(title);
            }
        }
        for (const Field *field : m_layout.columns) {
            if (isMember(field) && !m_table.columns.contains(field))
                m_table.missingMembers.push_back(field);
        }
        nameWhatIsLeftAlone(unknown + namelessColumns(header));
    }

    QStringList namelessColumns(const Row &header) const
    {
        std::set<int> used;
        for (const Row &row : m_rows) {
            for (int column = 0; column < std::ssize(row.cells); ++column) {
                if (cellAt(header, column).isBlank() && !row.cells[column].isBlank())
                    used.insert(column);
            }
        }
        QStringList names;
        std::ranges::transform(used, std::back_inserter(names), columnName);
        return names;
    }

    void nameWhatIsLeftAlone(const QStringList &columns)
    {
        if (columns.isEmpty())
            return;
        //: %1 is a list of the columns' names.
        const QString message =
            SheetText::tr("Sefer leaves %n unknown column(s) alone: %1.", nullptr, int(columns.size()));
        m_problems.push_back(
            {m_grid.place, {}, message.arg(columns.mid(0, mostProblems).join(", ")), Problem::Severity::Warning});
    }

    void nameShortRows()
    {
        constexpr int mostNamed = 10;
        if (m_shortRows.isEmpty())
            return;
        //: %1 is a list of rows' numbers.
        const QString message = SheetText::tr(
            "Some rows end early, and their last columns count as left out: %1. Check that none has lost a cell in the middle.");
        m_problems.push_back(
            {m_grid.place, {}, message.arg(m_shortRows.mid(0, mostNamed).join(", ")), Problem::Severity::Warning});
    }

    bool isMember(const Field *field) const
    {
        return m_layout.members && fieldAt(*m_layout.members, field->key) == field;
    }

    static const Cell &cellAt(const Row &row, int column)
    {
        static const Cell blank;
        return column >= 0 && column < std::ssize(row.cells) ? row.cells[column] : blank;
    }

    std::optional<DecimalMark> markInUse() const
    {
        MarkInUse mark;
        for (const auto [field, column] : m_table.columns.asKeyValueRange()) {
            for (const Row &row : isNumeric(*field) ? m_rows : std::span<const Row>())
                mark.note(cellAt(row, column).text);
        }
        // Semicolons go with decimal commas, so there a point may be one slip of the hand.
        return m_grid.separator == ';' && mark.result() == DecimalMark::Point ? std::nullopt : mark.result();
    }

    // An unquoted decimal comma would move every later cell one column on. Only a separator at each row's end is
    // harmless.
    bool fitsTheHeader(const Row &row, const Row &header)
    {
        if (m_grid.separator == 0 || row.cells.size() <= header.cells.size())
            return true;
        if (m_rows.size() > 1 && m_rows.front().cells.size() == row.cells.size()
            && m_rows.back().cells.size() == row.cells.size()
            && std::ranges::all_of(std::span(row.cells).subspan(header.cells.size()), &Cell::isBlank))
            return true;
        error(row.number, {},
              SheetText::tr("It has more cells than the header. Put quotation marks round any that holds the "
                            "separator, such as a number with a decimal comma."));
        return false;
    }

    QJsonValue readCell(const Row &row, int column, const Field &field, const QString &columnKey)
    {
        const Result<QJsonValue> value = valueOf(cellAt(row, column), field, m_mark);
        if (!value)
            error(row.number, columnKey, value.error());
        return value.value_or(QJsonValue());
    }

    QJsonValue readCell(const Row &row, const Field &field)
    {
        return readCell(row, m_table.columns.value(&field, -1), field, field.key);
    }

    void readRow(const Row &row)
    {
        const auto isFilled = [&](int column) { return !cellAt(row, column).isBlank(); };
        if (std::ranges::none_of(std::as_const(m_table.columns), isFilled))
            return;
        const Field &idField = *m_layout.columns.front();
        if (!isFilled(m_table.columns[&idField])) {
            error(row.number, idField.key, SheetText::tr("It is empty, and every row needs an id."));
            return;
        }
        const QString id = readCell(row, idField).toString();
        if (id.isEmpty())
            return;
        if (id == idField.key || id == u"ıd")
            error(row.number, id, SheetText::tr("This is a second header. A table has only one."));
        else if (m_layout.isRules())
            readRule(row, id);
        else
            readRecordRow(row, id);
    }

    void readRecordRow(const Row &row, const QString &id)
    {
        if (!isValidId(id)) {
            //: %1 is what a cell holds.
            error(row.number, "id",
                  SheetText::tr("“%1” is no id: one is made of a–z, 0–9, - and _, and at most 64 of them.")
                      .arg(id.left(80)));
            return;
        }
        SheetRecord &record = recordFor(id, row);
        if (record.row != row.number && m_members.empty()) {
            repeated(row.number, "id", record.row);
            return;
        }
        for (const auto &[field, column] : m_own) {
            // A short row of a CSV file has left its last columns out.
            if (m_grid.separator == 0 || column < std::ssize(row.cells))
                give(record, *field, readCell(row, column, *field, field->key), row.number);
        }
        if (m_grid.separator != 0 && !m_own.empty() && m_own.back().second >= std::ssize(row.cells))
            m_shortRows.append(QString::number(row.number));
        record.isBare = m_members.empty() && m_own.size() > 1
                        && std::ranges::all_of(record.values, [](const Given &given) { return given.value.isNull(); });
        if (const QJsonObject entry = readEntry(row); !entry.isEmpty())
            addEntry(record, listOf(row), entry, row.number);
    }

    void readRule(const Row &row, const QString &key)
    {
        const Field *field = m_layout.field(key);
        if (!field) {
            //: %1 is what a cell holds.
            error(row.number, "id", SheetText::tr("There is no rule “%1”.").arg(key.left(80)));
            return;
        }
        SheetRecord &record = recordFor(Layout::rulesId, row);
        const int valueColumn = m_table.columns.value(m_layout.columns[1], -1);
        if (field->members)
            addEntry(record, field, readEntry(row), row.number);
        else if (const Given *earlier = record.find(key))
            repeated(row.number, "id", earlier->row);
        else if (std::ranges::any_of(m_members, [&](const auto &member) {
                     return member.second != valueColumn && !cellAt(row, member.second).isBlank();
                 }))
            error(row.number, {}, SheetText::tr("This rule is no curve, so only its “value” may be filled."));
        else if (valueColumn >= 0)
            give(record, *field, readCell(row, valueColumn, *field, "value"), row.number);
    }

    void repeated(int row, const QString &key, int earlierRow)
    {
        //: %1 is a row's number.
        error(row, key, SheetText::tr("Row %1 has the same. Change or delete one.").arg(earlierRow));
    }

    SheetRecord &recordFor(const QString &id, const Row &row)
    {
        qsizetype &place = m_places[id];
        if (place == 0) {
            m_table.records.emplace_back(id, row.number).values.reserve(m_own.size() + 1);
            place = std::ssize(m_table.records);
        }
        return m_table.records[place - 1];
    }

    // Of a record's several rows, any one may hold its own values.
    void give(SheetRecord &record, const Field &field, const QJsonValue &value, int row)
    {
        const auto earlier =
            record.row == row ? record.values.end() : std::ranges::find(record.values, &field, &Given::field);
        if (earlier == record.values.end()) {
            record.values.push_back({&field, value, {}, row});
        } else if (earlier->value.isNull() && !value.isNull()) {
            *earlier = {&field, value, {}, row};
        } else if (!value.isNull() && !isSameValue(field, earlier->value, value)) {
            //: %1 is a row's number, and %2 a record's id.
            error(row, field.key,
                  SheetText::tr("Row %1 gives “%2” another value here. Leave it in only one of the record’s rows.")
                      .arg(earlier->row)
                      .arg(record.id));
        }
    }

    QJsonObject readEntry(const Row &row)
    {
        QJsonObject entry;
        for (const auto &[field, column] : m_members) {
            if (const QJsonValue value = readCell(row, column, *field, field->key); !value.isNull())
                entry.insert(field->key, value);
        }
        return entry;
    }

    const Field *listOf(const Row &row)
    {
        if (m_layout.lists.size() == 1)
            return m_layout.lists.front();
        const Field &column = Layout::listColumn();
        if (cellAt(row, m_table.columns.value(&column, -1)).isBlank())
            error(row.number, column.key, SheetText::tr("It must say which curve this key belongs to."));
        return m_layout.field(readCell(row, column).toString());
    }

    void addEntry(SheetRecord &record, const Field *list, const QJsonObject &entry, int row)
    {
        if (list)
            m_entries[{&record - m_table.records.data(), list}].emplace_back(entry, row);
    }

    void finishLists()
    {
        for (qsizetype index = 0; SheetRecord &record : m_table.records) {
            for (const Field *list : m_members.empty() ? std::vector<const Field *>() : m_layout.lists) {
                if (Entries &entries = m_entries[{index, list}]; !entries.empty() || !m_layout.isRules())
                    record.values.push_back(listFrom(*list, entries, record.row));
            }
            for (Given &given : record.values) {
                if (given.value.isNull())
                    given.value = given.field->defaultValue;
            }
            ++index;
        }
    }

    using Entries = std::vector<std::pair<QJsonObject, int>>;

    static Given listFrom(const Field &list, Entries &entries, int recordRow)
    {
        if (list.isCurve)
            std::ranges::stable_sort(entries, {}, [](const auto &entry) { return entry.first["at"].toDouble(); });
        Given given{.field = &list, .row = entries.empty() ? recordRow : entries.front().second};
        QJsonArray values;
        for (const auto &[entry, row] : entries) {
            values.append(entry);
            given.rows.push_back(row);
        }
        given.value = values;
        return given;
    }

    const Grid &m_grid;
    const Layout &m_layout;
    Problems &m_problems;
    SheetTable m_table;
    QHash<QString, const Field *> m_known;
    std::span<const Row> m_rows;
    QStringList m_shortRows;
    std::vector<std::pair<const Field *, int>> m_own;
    std::vector<std::pair<const Field *, int>> m_members;
    std::optional<DecimalMark> m_mark;
    QHash<QString, qsizetype> m_places; ///< Of the records, from 1.
    QHash<std::pair<qsizetype, const Field *>, Entries> m_entries; ///< By record and list.
    size_t m_errors = 0;
};

} // namespace

const Given *SheetRecord::find(const QString &key) const
{
    const auto found = std::ranges::find(values, key, [](const Given &given) { return given.field->key; });
    return found == values.end() ? nullptr : &*found;
}

Problem SheetTable::problemAt(int row, const QString &key, const QString &message) const
{
    if (key.isEmpty()) {
        //: A place in a table. %1 is a row's number.
        return {place, SheetText::tr("row %1").arg(row), message};
    }
    //: A place in a table. %1 is a row's number, and %2 a column's name.
    return {place, SheetText::tr("row %1, column “%2”").arg(row).arg(key), message};
}

QString stampHeader(const QString &stamp)
{
    return "baseline " + stamp + " (keep this column)";
}

bool isHeader(const Row &row)
{
    return std::ranges::any_of(row.cells, [](const Cell &cell) { return nameKey(cell.text.left(16)) == u"id"; });
}

SheetTable readTable(const Grid &grid, const Layout &layout, std::optional<DecimalMark> mark, Problems &problems)
{
    return Reader(grid, layout, problems).read(mark);
}

} // namespace sefer::sheets
