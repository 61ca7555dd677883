#include "app/cli/command.h"

#include "app/cli/console.h"

#include <QDir>

namespace sefer::cli {

QString packFolder(const QCommandLineParser &parser)
{
    return parser.isSet("pack") ? QDir(parser.value("pack")).absolutePath() : QString(Pack::builtInFolder);
}

std::optional<Pack> loadValidPack(const QCommandLineParser &parser)
{
    LoadedPack loaded = loadPack(packFolder(parser));
    if (!hasErrors(loaded.problems))
        return std::move(loaded.pack);
    std::erase_if(loaded.problems, std::not_fn(&Problem::isError));
    printProblems(loaded.problems);
    return {};
}

} // namespace sefer::cli
