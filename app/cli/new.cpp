#include "app/cli/command.h"
#include "app/cli/console.h"
#include "game/content/jsonfile.h"

#include <QDir>

namespace sefer::cli {
namespace {

Exit run(const QCommandLineParser &parser)
{
    const QDir folder(QDir(parser.positionalArguments().constLast()).absolutePath());
    const bool empty = parser.isSet("empty");
    if (!empty && !loadValidPack(packFolder(parser)))
        return Exit::BadInput;
    const QString title = folder.dirName().isEmpty() ? folder.path() : folder.dirName();
    const PackFiles files = empty ? emptyPack(title) : underFreshId(readPack(packFolder(parser)).files, title);
    const QString id = parseJsonObject(files[Pack::manifestFile]).value()["id"].toString();

    if (const auto created = createPack(files, folder.path()); !created) {
        printProblems({{folder.path(), {}, created.error()}});
        return Exit::BadInput;
    }
    if (parser.isSet("json"))
        printJson({{"folder", folder.path()}, {"id", id}});
    else
        printTable({{CliText::tr("Folder"), folder.path()},
                    //: Labels the new pack's identifier.
                    {CliText::tr("Id"), id}});
    return Exit::Done;
}

} // namespace

Command newCommand()
{
    return {.name = "new",
            .summary = CliText::tr("Make a pack: a copy of the built-in one under a fresh id."),
            .arguments = {"DIR"},
            .options = {{"empty", CliText::tr("Start with no records and plain rules.")}},
            .run = run};
}

} // namespace sefer::cli
