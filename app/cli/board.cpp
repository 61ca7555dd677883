#include "app/cli/command.h"
#include "app/cli/console.h"
#include "game/boards/boardgames.h"

#include <QElapsedTimer>
#include <QLocale>

namespace sefer::cli {
namespace {

using boards::BoardGame;

// The arguments after the command's two words.
QString argument(const QCommandLineParser &parser, int index)
{
    return parser.positionalArguments().at(2 + index);
}

const BoardGame *gameIn(const QCommandLineParser &parser)
{
    const auto game = turns::findRuleSet({&boards::fitchneil(), &boards::tron()}, argument(parser, 0));
    if (!game)
        printError(game.error());
    return static_cast<const BoardGame *>(game.value_or(nullptr));
}

Exit refusePosition(const QString &cause)
{
    printProblems({{"POSITION", {}, cause}});
    return Exit::BadInput;
}

Exit runPerft(const QCommandLineParser &parser)
{
    const BoardGame *game = gameIn(parser);
    const auto depth = wholeNumber("DEPTH", argument(parser, 2), 0, boards::maxDepth);
    if (!game || !depth)
        return Exit::BadUsage;
    const Result<std::uint64_t> count = game->countMoves(argument(parser, 1), int(*depth));
    if (!count)
        return refusePosition(count.error());
    if (parser.isSet("json"))
        printJson({{"nodes", qint64(*count)}});
    else
        printTable({{CliText::tr("Sequences of moves"), QLocale().toString(quint64(*count))}});
    return Exit::Done;
}

Exit runBest(const QCommandLineParser &parser)
{
    const BoardGame *game = gameIn(parser);
    const auto millis = wholeNumber(parser, "millis", 1, 86'400'000);
    const auto threads = wholeNumber(parser, "threads", 1, 256);
    if (!game || !millis || !threads)
        return Exit::BadUsage;
    QElapsedTimer clock;
    clock.start();
    const auto advice = game->advise(
        argument(parser, 1), {.deadline = QDeadlineTimer(qint64(*millis), Qt::PreciseTimer), .threads = int(*threads)});
    const double seconds = double(clock.nsecsElapsed()) / 1e9;
    if (!advice)
        return refusePosition(advice.error());

    const boards::Finding &found = advice->finding;
    if (parser.isSet("json")) {
        printJson({{"move", advice->move},
                   {"score", found.score},
                   {"depth", found.depth},
                   {"nodes", qint64(found.positions)},
                   {"seconds", seconds}});
        return Exit::Done;
    }
    const QLocale locale;
    printTable({{CliText::tr("Best move"), advice->move},
                //: How good a board game's position is for the side to move.
                {CliText::tr("Score"), locale.toString(found.score)},
                //: How many moves ahead the computer has looked.
                {CliText::tr("Depth"), locale.toString(found.depth)},
                //: How many positions of a board game the computer has looked at.
                {CliText::tr("Positions"), locale.toString(quint64(found.positions))},
                {CliText::tr("Seconds"), locale.toString(seconds, 'f', 3)}});
    return Exit::Done;
}

} // namespace

QList<Command> boardCommands()
{
    return {{.name = "board perft",
             //: “fitchneil” and “tron” are typed as they are, so do not translate them.
             .summary = CliText::tr("Count the sequences of moves from a position of fitchneil or tron."),
             .arguments = {"GAME", "POSITION", "DEPTH"},
             .run = runPerft},
            {.name = "board best",
             //: “fitchneil” and “tron” are typed as they are, so do not translate them.
             .summary = CliText::tr("Search a position of fitchneil or tron for its best move."),
             .arguments = {"GAME", "POSITION"},
             .options = {{"millis", CliText::tr("How many milliseconds to search (default: 1000)."), "N", "1000"},
                         {"threads", CliText::tr("How many threads (default: 1)."), "T", "1"}},
             .run = runBest}};
}

} // namespace sefer::cli
