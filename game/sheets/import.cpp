#include "game/sheets/import.h"

#include "game/content/jsonedits.h"
#include "game/sheets/comparison.h"
#include "game/sheets/revision.h"

#include <QLocale>

#include <span>

namespace sefer::sheets {
namespace {

constexpr auto warning = Problem::Severity::Warning;

bool sayTheSame(const SheetTable &one, const SheetTable &other)
{
    return std::ranges::equal(one.records, other.records, [](const SheetRecord &a, const SheetRecord &b) {
        return a.id == b.id && std::ranges::equal(a.values, b.values, [](const Given &x, const Given &y) {
                   return x.field == y.field && isSameValue(*x.field, x.value, y.value);
               });
    });
}

QString tableNames()
{
    QStringList names;
    std::ranges::transform(layouts(), std::back_inserter(names), &Layout::name);
    return names.join(", ");
}

std::vector<SheetTable> readTables(const Workbook &book, std::optional<DecimalMark> mark, Problems &problems)
{
    std::vector<SheetTable> tables;
    for (const Grid &grid : book.grids) {
        const Layout *layout = layoutNamed(grid.name);
        if (!layout) {
            problems.push_back({grid.place,
                                {},
                                SheetText::tr("It is not one of the tables that are imported, and is left alone."),
                                warning});
            continue;
        }
        SheetTable table = readTable(grid, *layout, mark, problems);
        if (const auto twin = std::ranges::find(tables, layout, &SheetTable::layout); twin == tables.end()) {
            tables.push_back(std::move(table));
        } else if (!sayTheSame(*twin, table)) {
            problems.push_back({grid.place,
                                {},
                                /*: %1 is another file or tab. */
                                SheetText::tr("%1 is the same table, and differs. Keep one.").arg(twin->place)});
        }
    }
    if (tables.empty()) {
        //: %1 is a list of names, which are the same in every language.
        const QString message = SheetText::tr("No file or tab is named after a table. The tables are: %1.");
        problems = {{book.grids.size() == 1 ? book.grids.front().place : book.source, {}, message.arg(tableNames())}};
    }
    return tables;
}

Problems withoutEffect(const Pack &pack, const std::vector<Difference> &differences)
{
    Problems warnings;
    for (const Difference &change : differences) {
        if (!change.isTaken || !change.given || change.table->layout->kind != Kind::Units)
            continue;
        if (const QString file = fileOf(pack, change); curveRangeAt(pack, file, change.given->field->key)) {
            //: %1 is the id of a unit's stat curves; "progressions" is a table's name in every language.
            const QString message =
                SheetText::tr("This has no effect, since a curve of “%1” in progressions replaces it.");
            warnings.push_back(
                {file, change.given->field->key, message.arg(pack.units.inFile(file)->progression), warning});
        }
    }
    return warnings;
}

const Records *tableIn(const Snapshot &snapshot, const Layout &layout)
{
    static const Records none;
    const auto found = snapshot.constFind(layout.name);
    return found == snapshot.cend() ? &none : &*found;
}

} // namespace

Outcome<Import> Import::plan(const LivePack &live, const Workbook &book, const Options &options)
{
    Import import(live);
    import.m_tables = std::make_shared<std::vector<SheetTable>>(readTables(book, options.decimalMark, import.notes));
    if (hasErrors(import.notes))
        return std::unexpected(import.notes);
    import.compare(book, options);
    return import;
}

void Import::compare(const Workbook &book, const Options &options)
{
    const std::optional<Baseline> baseline = Baseline::decode(book.baseline);
    const QString stamp = baseline ? baseline->stamp : QString();
    const QString link = book.isLinked ? book.source : QString();
    if (book.isLinked || baseline)
        m_lastFile = book.isLinked ? LastImport::linkFile : LastImport::fileFor(stamp, book.source);
    m_last = LastImport::read(m_live.files(), m_lastFile);
    // Another sheet, or a newer export uploaded in its place.
    if (m_last.link != link || m_last.stamp != stamp)
        m_last = {link, stamp};
    const auto copies = baseline ? LastImport::ofCopies(m_live.files(), stamp, m_lastFile) : std::vector<LastImport>();

    for (const SheetTable &table : *m_tables) {
        History history{.isSurelyTheSameSheet = book.isLinked};
        const bool matches = baseline && (table.stamp == stamp || (table.stamp.isEmpty() && book.holdsItsBaseline));
        if (matches) {
            history.exported = tableIn(baseline->tables, *table.layout);
            history.isOfAnotherPack = baseline->packId != m_live.pack().manifest.id && !options.trustsAnyBaseline;
            for (const LastImport &copy : copies)
                history.importedFromCopies.push_back(tableIn(copy.tables, *table.layout));
        }
        if (matches || book.isLinked)
            history.lastImported = tableIn(m_last.tables, *table.layout);
        const size_t first = differences.size();
        compareTable(m_live, table, history, differences, m_seen);

        const bool hasConflicts = std::any_of(differences.begin() + qsizetype(first), differences.end(),
                                              [](const Difference &each) { return each.isConflict; });
        if (hasConflicts && (!matches || history.isOfAnotherPack) && tableIn(m_last.tables, *table.layout)->isEmpty()) {
            notes.push_back({table.place,
                             {},
                             SheetText::tr("It has no baseline from an export of this pack, so each difference is a "
                                           "conflict."),
                             warning});
        }
    }
}

FileChanges Import::remembered() const
{
    if (m_lastFile.isEmpty())
        return {};
    LastImport next = m_last;
    for (const Seen &seen : m_seen) {
        if (seen.unlessDeclined >= 0 && !differences[seen.unlessDeclined].isTaken)
            continue;
        QJsonObject &record = next.tables[seen.table->layout->name][seen.record->id];
        if (seen.given)
            record.insert(seen.given->field->key, seen.given->value);
        else if (record == LastImport::removed())
            record = {};
    }
    for (const Difference &difference : differences) {
        if (difference.action == Difference::Action::Remove && difference.isTaken)
            next.tables[difference.table->layout->name][difference.id] = LastImport::removed();
    }
    if (next.tables == m_last.tables && m_lastFile != LastImport::linkFile)
        return {};
    return next.store(m_live.files(), m_lastFile);
}

// From a file of the pack to the cell that is to blame, if there is one.
Problem Import::placed(const Problem &problem, const QHash<QString, const Difference *> &causes) const
{
    const Difference *cause = causes.value(problem.file);
    if (!cause || !cause->record)
        return problem;
    QString key = problem.field.section('[', 0, 0);
    const Given *given = cause->record->find(key);
    int row = given ? given->row : cause->record->row;
    if (given && given->field->members) {
        const size_t entry = indexIn(problem.field);
        row = entry < given->rows.size() ? given->rows[entry] : row;
        key = problem.field.section("].", 1);
    } else if (cause->table->layout->isRules()) {
        key = "value";
    }
    Problem inSheet = cause->table->problemAt(row, key, problem.message);
    inSheet.severity = problem.severity;
    return inSheet;
}

Outcome<Import::Merged> Import::merge() const
{
    Outcome<FileChanges> changes = revise(m_live, differences);
    if (!changes)
        return std::unexpected(changes.error());
    LivePack after = m_live;
    after.apply(*changes);
    QSet<QString> known;
    for (const Problem &problem : m_live.problems())
        known.insert(problem.toString());
    Problems gained = after.problems();
    std::erase_if(gained, [&](const Problem &problem) { return known.contains(problem.toString()); });

    std::ranges::move(withoutEffect(after.pack(), differences), std::back_inserter(gained));

    QHash<QString, const Difference *> causes;
    for (const Difference &difference : gained.empty() ? std::span<Difference>() : std::span(differences)) {
        if (difference.isTaken)
            causes.insert(fileOf(m_live.pack(), difference), &difference);
    }
    std::ranges::transform(gained, gained.begin(), [&](const Problem &problem) { return placed(problem, causes); });
    if (hasErrors(gained)) {
        std::erase_if(gained, std::not_fn(&Problem::isError));
        return std::unexpected(gained);
    }

    changes->insert(remembered());
    changes->removeIf([this](const auto &change) { return contentOf(m_live.files(), change.key()) == change.value(); });
    for (const auto [file, bytes] : std::as_const(*changes).asKeyValueRange()) {
        if (bytes && bytes->size() > maxPackFileBytes)
            return refusal(file, oversizeNote(maxPackFileBytes));
    }
    return Merged{*changes, gained};
}

} // namespace sefer::sheets
