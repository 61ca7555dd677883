#include "app/cli/command.h"

#include "app/cli/console.h"

#include <QDir>

namespace sefer::cli {

bool comesWith(const QCommandLineParser &parser, const QString &option, const QString &needed)
{
    if (!parser.isSet(option) || parser.isSet(needed))
        return true;
    //: Both are options' names.
    printError(CliText::tr("--%1 does nothing without --%2.").arg(option, needed));
    return false;
}

QString packFolder(const QCommandLineParser &parser)
{
    return parser.isSet("pack") ? QDir(parser.value("pack")).absolutePath() : QString(Pack::builtInFolder);
}

std::optional<Pack> loadValidPack(const QString &path)
{
    LoadedPack loaded = loadPack(path);
    return printErrors(loaded.problems) ? std::nullopt : std::optional(std::move(loaded.pack));
}

bool printErrors(Problems problems)
{
    std::erase_if(problems, std::not_fn(&Problem::isError));
    printProblems(problems);
    return !problems.empty();
}

std::optional<quint64> wholeNumber(const QCommandLineParser &parser, const QString &option, quint64 min, quint64 max)
{
    return wholeNumber("--" + option, parser.value(option), min, max);
}

std::optional<quint64> wholeNumber(const QString &name, const QString &text, quint64 min, quint64 max)
{
    bool ok = false;
    const quint64 number = text.toULongLong(&ok);
    if (ok && number >= min && number <= max)
        return number;
    //: %1 is an option's or an argument's name; %2 and %3 are numbers.
    printError(CliText::tr("%1 needs a whole number from %2 to %3.").arg(name).arg(min).arg(max));
    return {};
}

std::optional<int> oneOf(const QCommandLineParser &parser, const QString &option, const QStringList &choices)
{
    if (choices.contains(parser.value(option)))
        return int(choices.indexOf(parser.value(option)));
    //: %1 is an option's name, and %2 a list of words.
    printError(CliText::tr("--%1 must be one of: %2.").arg(option, choices.join(", ")));
    return {};
}

} // namespace sefer::cli
