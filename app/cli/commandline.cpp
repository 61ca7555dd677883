#include "app/cli/commandline.h"

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/platform/epolldispatcher.h"
#include "app/platform/language.h"
#include "app/platform/places.h"

#include <QDir>

namespace sefer::cli {
namespace {

QList<Command> allCommands()
{
    return QList{newCommand(),      validateCommand(), simulateCommand(),    balanceCommand(),
                 generateCommand(), tuneCommand(),     matchCommand(),       decksCommand(),
                 serveCommand(),    replayCommand(),   translationsCommand()}
           + boardCommands() + sheetsCommands();
}

void addCommonOptions(QCommandLineParser &parser)
{
    parser.addOptions({{{"h", "help"}, CliText::tr("Show this help.")},
                       {"version", CliText::tr("Show the version.")},
                       {"pack", CliText::tr("The pack's folder or exported file (default: the built-in pack)."), "DIR"},
                       {"data-dir", CliText::tr("The folder for everything that Sefer stores."), "DIR"},
                       {"lang", CliText::tr("The language’s code, such as en or tr."), "CODE"}});
}

// A first reading that knows every command's options, so that an option's value is not taken for the command.
void parseLoosely(QCommandLineParser &parser)
{
    addCommonOptions(parser);
    QHash<QString, QCommandLineOption> options; // commands share some names
    for (const Command &command : allCommands()) {
        for (const QCommandLineOption &option : command.options)
            options.insert(option.names().constFirst(), option);
    }
    parser.addOptions(options.values());
    parser.parse(QCoreApplication::arguments());
}

bool isGroup(const QString &word, const QList<Command> &commands)
{
    return std::ranges::any_of(commands, [&](const Command &command) { return command.name.startsWith(word + ' '); });
}

QString nameIn(const QStringList &arguments, const QList<Command> &commands)
{
    return arguments.mid(0, isGroup(arguments.value(0), commands) ? 2 : 1).join(' ');
}

int badUsage(const QString &cause)
{
    //: %1 is a whole sentence that says what is wrong.
    printError(CliText::tr("%1 See “sefer --help”.").arg(cause));
    return int(Exit::BadUsage);
}

void describe(QCommandLineParser &parser, const Command *command)
{
    addCommonOptions(parser);
    if (!command) {
        QString text = CliText::tr("Without a command, Sefer opens its window. Each command has its own --help:");
        for (const Command &each : allCommands())
            text += "\n  " + each.name.leftJustified(15) + each.summary;
        parser.setApplicationDescription(text);
        parser.addOption(
            {"editor", CliText::tr("Open the window on the Editor tab, with the pack that --pack names.")});
        return;
    }
    parser.setApplicationDescription(command->summary);
    parser.addOption({"json", CliText::tr("Print one JSON object.")});
    parser.addOptions(command->options);
    parser.addPositionalArgument(command->name, command->summary,
                                 (QStringList{command->name} + command->arguments).join(' '));
}

} // namespace

std::variant<int, Launch> run(int argc, char **argv)
{
    QCoreApplication::setEventDispatcher(new EpollDispatcher);
    const QCoreApplication application(argc, argv);
    QCommandLineParser loose;
    parseLoosely(loose);
    Language language(Places::under(loose.value("data-dir")).translations());
    const bool knownLanguage = language.knows(loose.value("lang"));
    language.use(knownLanguage ? loose.value("lang") : language.ofSystem());

    const QList<Command> commands = allCommands();
    const QString name = nameIn(loose.positionalArguments(), commands);
    const auto found = std::ranges::find(commands, name, &Command::name);
    const Command *command = found == commands.end() ? nullptr : &*found;
    QCommandLineParser parser;
    describe(parser, command);
    if (!command && !loose.positionalArguments().isEmpty() && !(loose.isSet("help") && isGroup(name, commands)))
        return badUsage(/*: %1 is what was typed. */ CliText::tr("There is no command “%1”.").arg(name));
    if (!parser.parse(QCoreApplication::arguments()))
        return badUsage(parser.errorText());
    if (parser.isSet("help") || parser.isSet("version")) {
        print(parser.isSet("help") ? parser.helpText().trimmed() : "sefer " + QCoreApplication::applicationVersion());
        return int(Exit::Done);
    }
    // The window may also be in a language that only its pack has.
    if (parser.isSet("lang") && !knownLanguage
        && (command || !parser.isSet("pack") || !isLanguageCode(parser.value("lang")))) {
        //: %1 is a list of languages' codes.
        return badUsage(CliText::tr("--lang must be one of: %1.").arg(language.available().join(", ")));
    }

    if (!command) {
        return Launch{.pack = parser.isSet("pack") ? packFolder(parser) : QString(),
                      .dataDir = parser.isSet("data-dir") ? QDir(parser.value("data-dir")).absolutePath() : QString(),
                      .language = parser.value("lang"),
                      .editor = parser.isSet("editor")};
    }
    if (parser.positionalArguments().size() != name.count(' ') + 1 + command->arguments.size()) {
        const QStringList usage = QStringList{"sefer", command->name} + command->arguments;
        //: %1 is a command line.
        return badUsage(CliText::tr("Expected “%1”, with any options.").arg(usage.join(' ')));
    }
    return int(command->run(parser));
}

} // namespace sefer::cli
