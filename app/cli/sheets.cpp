#include "app/cli/console.h"
#include "app/cli/packtochange.h"
#include "game/sheets/link.h"
#include "game/sheets/sheetexport.h"
#include "game/sheets/summary.h"

#include <QJsonArray>

namespace sefer::cli {
namespace {

using sheets::Difference, sheets::Import;
using enum Difference::Action;

constexpr size_t mostListed = 200;

Exit refuse(Problems problems)
{
    const qsizetype more = std::ssize(problems) - qsizetype(mostListed);
    problems.resize(std::min(problems.size(), mostListed));
    printProblems(problems);
    if (more > 0)
        printError(CliText::tr("There are %Ln more.", nullptr, int(more)));
    return Exit::BadInput;
}

Exit exportSheets(const QCommandLineParser &parser)
{
    const QString target = parser.positionalArguments().constLast();
    const StoredPack stored = readPack(packFolder(parser));
    if (const auto refusal = whyNotAPack(stored, packFolder(parser)))
        return refuse({*refusal});
    const LivePack live(stored);
    if (!parser.isSet("force") && sheets::wouldLoseWork(live, target)) {
        return refuse({{target,
                        {},
                        CliText::tr("It holds work that is not in the pack. Import it first, export elsewhere, or "
                                    "replace it with --force.")}});
    }
    if (const Result<> written = sheets::exportSheets(live, target); !written)
        return refuse({{target, {}, written.error()}});
    if (parser.isSet("json")) {
        printJson({{"target", target}});
    } else {
        //: %1 is a file or a folder.
        print(CliText::tr("Exported to %1").arg(target));
    }
    return Exit::Done;
}

// Conflicts first, since the list may be cut short.
void list(std::vector<const Difference *> differences)
{
    std::ranges::stable_partition(differences, &Difference::isConflict);
    QList<QStringList> rows(qsizetype(std::min(differences.size(), mostListed)) + 1);
    for (int each = 0; each < sheets::DifferenceColumnCount; ++each) {
        const auto column = sheets::DifferenceColumn(each);
        rows[0].append(titleOf(column));
        for (qsizetype i = 1; i < rows.size(); ++i) {
            constexpr int widest = 40;
            const QString text = describe(*differences[i - 1], column);
            rows[i].append(text.size() > widest && column >= sheets::InPack ? text.first(widest) + "…" : text);
        }
    }
    printTable(rows);
    print(differences.size() > mostListed
              ? CliText::tr("There are %Ln more.", nullptr, int(differences.size() - mostListed)) + '\n'
              : QString());
}

struct Tally {
    explicit Tally(const Import &import, bool removes)
    {
        for (const Difference &difference : import.differences) {
            if (difference.action == Remove && !removes) {
                ++missing;
                continue;
            }
            shown.push_back(&difference);
            conflicts += int(difference.isConflict);
            taken.at(size_t(difference.action)) += int(difference.isTaken);
        }
    }

    void report(const QCommandLineParser &parser, const Problems &warnings) const
    {
        printProblems(warnings);
        const auto [added, changed, removed] = taken;
        if (parser.isSet("json")) {
            QJsonArray notes;
            std::ranges::transform(warnings, std::back_inserter(notes), &Problem::toString);
            printJson({{"added", added},
                       {"changed", changed},
                       {"removed", removed},
                       {"conflicts", conflicts},
                       {"missing", missing},
                       {"warnings", notes}});
            return;
        }
        if (!shown.empty())
            list(shown);
        const QLocale locale;
        printTable({{CliText::tr("Records added"), locale.toString(added)},
                    {CliText::tr("Values changed"), locale.toString(changed)},
                    {CliText::tr("Records removed"), locale.toString(removed)},
                    {CliText::tr("Conflicts"), locale.toString(conflicts)}});
        if (missing > 0)
            print(
                CliText::tr("The sheet lacks %Ln record(s) of the pack. Only --remove removes any.", nullptr, missing));
    }

    std::vector<const Difference *> shown;
    std::array<int, 3> taken{};
    int conflicts = 0;
    int missing = 0;
};

Exit refuseConflicts(const Tally &tally)
{
    Problems conflicts;
    for (const Difference *difference : tally.shown) {
        if (!difference->isConflict)
            continue;
        //: %1 is a record's id; %2 and %3 are values, or words such as "Deleted".
        const QString message = CliText::tr("A conflict in “%1”. The pack: %2. The sheet: %3.")
                                    .arg(difference->id, describe(*difference, sheets::InPack).left(200),
                                         describe(*difference, sheets::InSheet).left(200));
        const int row = difference->given ? difference->given->row : difference->record ? difference->record->row : 0;
        conflicts.push_back(row > 0 ? difference->table->problemAt(row, describe(*difference, sheets::Column), message)
                                    : Problem{difference->table->place, {}, message});
    }
    refuse(conflicts);
    printError(CliText::tr("Nothing was changed. Settle the conflicts with --prefer sheet or --prefer pack."));
    return Exit::BadInput;
}

Exit apply(const QCommandLineParser &parser, const PackToChange &pack, Import &import)
{
    for (Difference &difference : import.differences) {
        difference.isTaken = (!difference.isConflict || parser.value("prefer") == "sheet")
                             && (difference.action != Remove || parser.isSet("remove"));
    }
    const Tally tally(import, parser.isSet("remove"));
    if (tally.conflicts > 0 && !parser.isSet("prefer")) {
        tally.report(parser, import.notes);
        return refuseConflicts(tally);
    }
    const auto merged = import.merge();
    if (!merged)
        return refuse(merged.error());
    if (!parser.isSet("dry-run") && !pack.save(merged->changes))
        return Exit::BadInput;
    Problems warnings = import.notes;
    std::copy_n(merged->warnings.begin(), std::min(merged->warnings.size(), mostListed), std::back_inserter(warnings));
    tally.report(parser, warnings);
    return Exit::Done;
}

Exit importSheets(const QCommandLineParser &parser)
{
    Import::Options options;
    if (parser.isSet("decimal")) {
        const auto mark = oneOf(parser, "decimal", {"point", "comma"});
        if (!mark)
            return Exit::BadUsage;
        options.decimalMark = sheets::DecimalMark(*mark);
    }
    if (parser.isSet("prefer") && !oneOf(parser, "prefer", {"sheet", "pack"}))
        return Exit::BadUsage;
    const auto pack = PackToChange::open(parser);
    if (!pack)
        return pack.error();
    const QString source = parser.positionalArguments().value(2, sheets::linkOf(pack->live().files()));
    if (source.isEmpty())
        return refuse({{packFolder(parser), {}, CliText::tr("It has no linked sheet yet. Import one by its link.")}});

    const auto book =
        sheets::isLink(source) ? sheets::fetchSheet(source) : sheets::openSheets(source, parser.value("encoding"));
    auto import =
        book.and_then([&](const sheets::Workbook &read) { return Import::plan(pack->live(), read, options); });
    return import ? apply(parser, *pack, *import) : refuse(import.error());
}

QList<QCommandLineOption> importOptions()
{
    return {{"dry-run", CliText::tr("Say what would be done, and save nothing.")},
            {"prefer", CliText::tr("Settle every conflict for one side."), "sheet|pack"},
            {"remove", CliText::tr("Remove the records whose rows are gone.")},
            {"encoding", CliText::tr("The encoding of CSV files."), "NAME", "UTF-8"},
            {"decimal", CliText::tr("The decimal mark, where a table does not show it."), "point|comma"}};
}

} // namespace

QList<Command> sheetsCommands()
{
    return {{.name = "sheets export",
             .summary = CliText::tr("Write the pack as a folder of CSV files, or as one .xlsx."),
             .arguments = {"TARGET"},
             .options = {{"force", CliText::tr("Replace an earlier export even if it holds other work.")}},
             .run = exportSheets},
            {.name = "sheets import",
             .summary = CliText::tr("Merge a folder, a .csv, .xlsx or .ods, or a Google sheet’s link into the pack."),
             .arguments = {"SOURCE"},
             .options = importOptions(),
             .run = importSheets},
            {.name = "sheets sync",
             .summary = CliText::tr("Import the pack’s linked sheet again."),
             .options = importOptions(),
             .run = importSheets}};
}

} // namespace sefer::cli
