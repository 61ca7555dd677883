#pragma once

#include "game/content/packio.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace sefer::cli {

struct CliText {
    Q_DECLARE_TR_FUNCTIONS(CliText)
};

enum class Exit { Done = 0, BadInput = 1, BadUsage = 2 };

struct Command {
    QString name; ///< One word, or two.
    QString summary;
    QStringList arguments; ///< The names of those that it needs.
    QList<QCommandLineOption> options;
    std::function<Exit(const QCommandLineParser &)> run;
};

Command newCommand();
Command validateCommand();
Command simulateCommand();
Command balanceCommand();
Command generateCommand();
Command tuneCommand();
Command matchCommand();
Command decksCommand();
Command serveCommand();
Command replayCommand();
Command translationsCommand();
QList<Command> boardCommands();
QList<Command> sheetsCommands();

/// An option's value, or its index among the choices; or nothing, with what is wrong printed.
std::optional<quint64> wholeNumber(const QCommandLineParser &parser, const QString &option, quint64 min, quint64 max);
std::optional<quint64> wholeNumber(const QString &name, const QString &text, quint64 min, quint64 max);
std::optional<int> oneOf(const QCommandLineParser &parser, const QString &option, const QStringList &choices);
/// False, with the cause printed, if the option is given without the one that it serves.
bool comesWith(const QCommandLineParser &parser, const QString &option, const QString &needed);

/// The folder that --pack names, or the built-in pack's.
QString packFolder(const QCommandLineParser &parser);
/// Or nothing, with its errors printed.
std::optional<Pack> loadValidPack(const QString &path);
/// Prints the errors among them, and gives whether there were any.
bool printErrors(Problems problems);

} // namespace sefer::cli
