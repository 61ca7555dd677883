#include "app/cli/command.h"
#include "app/cli/console.h"
#include "game/replay/replayfile.h"
#include "game/replay/sharecode.h"

#include <QFile>

namespace sefer::cli {
namespace {

Exit run(const QCommandLineParser &parser)
{
    const QString source = parser.positionalArguments().constLast();
    const bool isCode = source.startsWith(codePrefix, Qt::CaseInsensitive) && !QFile::exists(source);
    const auto pack = isCode ? loadValidPack(packFolder(parser)) : Pack();
    if (!pack)
        return Exit::BadInput;
    const Result<Replay> replay = isCode ? replayOfCode(*pack, source) : readReplay(source);
    if (!replay) {
        printProblems({{source, {}, replay.error()}});
        return Exit::BadInput;
    }

    Battle battle(std::make_shared<const BattleSetup>(setupFor(replay->pack, replay->engagement)),
                  replay->engagement.seed);
    battle.finish();
    const Ending ending = Ending::of(battle);
    if (parser.isSet("json")) {
        printJson({{"winner", ending.won ? "company" : "horde"},
                   {"game_seconds", battle.seconds()},
                   {"hash", hexOf(ending.hash)}});
    } else {
        printTable({{CliText::tr("Result"), sentenceOf(ending)},
                    //: Labels a checksum of how the fighting went.
                    {CliText::tr("Hash"), hexOf(ending.hash)}});
    }
    if (ending == replay->ending)
        return Exit::Done;
    printProblems({{source, "result", mismatchNote(replay->ending)}});
    return Exit::BadInput;
}

} // namespace

Command replayCommand()
{
    return {.name = "replay",
            .summary = CliText::tr("Fight a saved replay, or a battle’s code, again and check its result."),
            .arguments = {"FILE"},
            .run = run};
}

} // namespace sefer::cli
