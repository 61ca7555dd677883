#include "app/cli/command.h"
#include "app/cli/console.h"
#include "game/balance/batch.h"

#include <QLocale>
#include <QThread>

namespace sefer::cli {
namespace {

std::optional<quint64> wholeNumber(const QCommandLineParser &parser, const QString &option, quint64 min, quint64 max)
{
    bool ok = false;
    const quint64 number = parser.value(option).toULongLong(&ok);
    if (ok && number >= min && number <= max)
        return number;
    printError(CliText::tr("--%1 needs a whole number from %2 to %3.").arg(option).arg(min).arg(max));
    return {};
}

void report(const BatchResult &result, bool asJson)
{
    const QString hash = QString::number(result.hash, 16).rightJustified(16, '0');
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
        return CliText::tr("%L1 (%L2%)").arg(count).arg(100.0 * count / result.runs, 0, 'f', 1);
    };
    printTable({{CliText::tr("Runs"), locale.toString(result.runs)},
                {CliText::tr("Wins"), share(result.wins)},
                {CliText::tr("Ties, among the wins"), share(result.ties)},
                {CliText::tr("Losses"), share(result.losses)},
                {CliText::tr("Time-outs, among the losses"), share(result.timeouts)},
                {CliText::tr("Game seconds a battle"), locale.toString(result.gameSeconds() / result.runs, 'f', 1)},
                {CliText::tr("Hash"), hash}});
}

Exit run(const QCommandLineParser &parser)
{
    const auto number = wholeNumber(parser, "level", 1, 1'000'000'000);
    const auto runs = wholeNumber(parser, "runs", 1, 100'000'000);
    const auto seed = wholeNumber(parser, "seed", 0, std::numeric_limits<quint64>::max());
    const auto threads = wholeNumber(parser, "threads", 1, 1024);
    if (!number || !runs || !seed || !threads)
        return Exit::BadUsage;
    if (parser.value("army") != "basic") {
        printError(CliText::tr("--army must be one of: %1.").arg("basic"));
        return Exit::BadUsage;
    }

    const auto pack = loadValidPack(parser);
    if (!pack)
        return Exit::BadInput;
    const std::vector<Stage> stages = stagesOf(*pack);
    if (*number > stages.size()) {
        const QString cause =
            CliText::tr("There is no level %1: the campaign has %n level(s).", nullptr, int(stages.size()));
        printProblems({{pack->folder, "--level", cause.arg(*number)}});
        return Exit::BadInput;
    }

    const Level &level = *stages[*number - 1].level;
    Batch batch{.runs = int(*runs), .seed = *seed, .threads = int(*threads)};
    batch.onProgress = [total = batch.runs](int done) {
        showProgress(done, total);
        return true;
    };
    const BatchResult result = runBatch(setupFor(*pack, level, basicArmy(level)), batch);
    showProgress(batch.runs, batch.runs);
    report(result, parser.isSet("json"));
    return Exit::Done;
}

} // namespace

Command simulateCommand()
{
    return {.name = "simulate",
            .summary = CliText::tr("Fight one level many times, without a window."),
            .options = {{"level", CliText::tr("The level's number in the campaign."), "N"},
                        {"runs", CliText::tr("How many battles (default: 100)."), "R", "100"},
                        {"seed", CliText::tr("The first battle's seed; the others count on from it (default: 1)."), "S",
                         "1"},
                        {"threads", CliText::tr("How many threads (default: one for each core)."), "T",
                         QString::number(QThread::idealThreadCount())},
                        {"army", CliText::tr("basic: the level's own pawn types, without gear."), "ARMY", "basic"}},
            .run = run};
}

} // namespace sefer::cli
