#include "app/cli/command.h"
#include "app/cli/console.h"

#include <QDir>

namespace sefer::cli {
namespace {

Exit run(const QCommandLineParser &parser)
{
    const QDir folder(QDir(parser.positionalArguments().constLast()).absolutePath());
    std::optional<Pack> pack;
    if (parser.isSet("empty"))
        pack = emptyPack(folder.dirName());
    else if (const auto source = loadValidPack(parser))
        pack = copyOf(*source, folder.dirName());
    else
        return Exit::BadInput;

    if (const auto created = createPack(*pack, folder.path()); !created) {
        printProblems({{folder.path(), {}, created.error()}});
        return Exit::BadInput;
    }
    if (parser.isSet("json"))
        printJson({{"folder", folder.path()}, {"id", pack->manifest.id}});
    else
        printTable({{CliText::tr("Folder"), folder.path()}, {CliText::tr("Id"), pack->manifest.id}});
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
