#include "app/cli/command.h"
#include "app/cli/console.h"
#include "game/balance/report.h"

#include <QLocale>
#include <QThread>

namespace sefer::cli {
namespace {

void report(const BatchResult &result, bool asJson)
{
    const QString hash = hexOf(result.hash);
    if (asJson) {
        printJson({{"runs", result.runs},
                   {"wins", result.wins},
                   {"ties", result.ties},
                   {"losses", result.losses},
                   {"timeouts", result.timeouts},
                   {"game_seconds", result.gameSeconds()},
                   {"hash", hash}});
        return;
    }
    const QLocale locale;
    const auto share = [&](int count) {
        //: %L1 is a number of battles, %L2 their percentage; put the percent sign where your language has it.
        return CliText::tr("%L1 (%L2%)").arg(count).arg(100.0 * count / result.runs, 0, 'f', 1);
    };
    //: A noun: how many battles were fought.
    printTable({{CliText::tr("Runs"), locale.toString(result.runs)},
                //: A noun: how many battles were won.
                {CliText::tr("Wins"), share(result.wins)},
                {CliText::tr("Ties, among the wins"), share(result.ties)},
                {CliText::tr("Losses"), share(result.losses)},
                {CliText::tr("Time-outs, among the losses"), share(result.timeouts)},
                //: The mean length of a battle, by the game's clock.
                {CliText::tr("Game seconds a battle"), locale.toString(result.gameSeconds() / result.runs, 'f', 1)},
                {CliText::tr("Hash"), hash}});
}

Exit run(const QCommandLineParser &parser)
{
    const auto number = wholeNumber(parser, "level", 1, 1'000'000'000);
    const auto runs = wholeNumber(parser, "runs", 1, 100'000'000);
    const auto seed = wholeNumber(parser, "seed", 0, std::numeric_limits<quint64>::max());
    const auto threads = wholeNumber(parser, "threads", 1, 1024);
    const auto army = oneOf(parser, "army", {"basic", "expected"});
    if (!number || !runs || !seed || !threads || !army)
        return Exit::BadUsage;

    const auto pack = loadValidPack(packFolder(parser));
    if (!pack)
        return Exit::BadInput;
    const std::vector<Stage> stages = stagesOf(*pack);
    if (*number > stages.size()) {
        const QString cause =
            //: %1 is the level number that was asked for.
            CliText::tr("There is no level %1: the campaign has %n level(s).", nullptr, int(stages.size()));
        printProblems({{pack->folder, "--level", cause.arg(*number)}});
        return Exit::BadInput;
    }

    const Level &level = *stages[*number - 1].level;
    Setups setups{std::make_shared<const BattleSetup>(setupFor(*pack, level, basicArmy(level)))};
    if (parser.value("army") == "expected") {
        SurveyPlan plan{.threads = int(*threads), .lastLevel = int(*number)};
        plan.onProgress = progressTowards(plan.runs * plan.lastLevel);
        const Survey survey = surveyCampaign(*pack, plan);
        clearProgress();
        if (survey.levels.size() < *number) {
            printProblems({{level.file, {}, Report::stuckNote(survey), Problem::Severity::Warning}});
        }
        setups = setupsFor(*pack, level.id, expectedArmies(survey, level.id));
    }
    const BatchResult result = runBatch(setups, {int(*runs), *seed, int(*threads), progressTowards(int(*runs))});
    clearProgress();
    report(result, parser.isSet("json"));
    return Exit::Done;
}

} // namespace

Command simulateCommand()
{
    return {
        .name = "simulate",
        .summary = CliText::tr("Fight one level many times, without a window."),
        .options =
            {{"level", CliText::tr("The level's number in the campaign."), "N"},
             {"runs", CliText::tr("How many battles (default: 100)."), "R", "100"},
             {"seed", CliText::tr("The first battle's seed; the others count on from it (default: 1)."), "S", "1"},
             {"threads", CliText::tr("How many threads (default: one for each core)."), "T",
              QString::number(QThread::idealThreadCount())},
             {"army",
              //: “basic”, “expected” and “shopper” are typed as they are, so do not translate them.
              CliText::tr(
                  "basic (the default): the level's own pawn types, without gear. expected: what 20 runs of the shopper bring."),
              "ARMY", "basic"}},
        .run = run};
}

} // namespace sefer::cli
