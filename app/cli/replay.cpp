#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/match.h"
#include "app/turns/rulesets.h"
#include "game/replay/replayfile.h"
#include "game/replay/sharecode.h"
#include "game/turns/matchfile.h"

#include <QFile>

namespace sefer::cli {
namespace {

Exit replayMatch(const QString &path, bool asJson)
{
    const Result<turns::StoredMatch> stored = turns::readMatch(path, allRuleSets());
    if (stored)
        printMatch(stored->match, asJson);
    const QString fault = stored ? stored->damage : stored.error();
    if (fault.isEmpty())
        return Exit::Done;
    printProblems({{path, {}, fault}});
    return Exit::BadInput;
}

Exit run(const QCommandLineParser &parser)
{
    const QString source = parser.positionalArguments().constLast();
    if (turns::isMatchFile(source))
        return replayMatch(source, parser.isSet("json"));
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
            .summary = CliText::tr("Play a saved battle or match, or a battle’s code, again and check its result."),
            .arguments = {"FILE"},
            .run = run};
}

} // namespace sefer::cli
