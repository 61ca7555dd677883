#include "app/cli/command.h"
#include "app/cli/console.h"
#include "game/balance/report.h"

#include <QJsonArray>
#include <QThread>

namespace sefer::cli {
namespace {

QJsonObject asJson(const Survey &survey, const std::vector<Finding> &findings)
{
    QJsonArray levels;
    for (const LevelSurvey &level : survey.levels) {
        levels.append(QJsonObject{{"level", levels.size() + 1},
                                  {"id", level.id},
                                  {"first_try_win_rate", level.firstTryWinRate()},
                                  {"most_tries", level.mostTries},
                                  {"median_seconds", level.medianSeconds}});
    }
    QJsonArray found;
    for (const Finding &finding : findings)
        found.append(QJsonObject{{"kind", finding.kind}, {"id", finding.id}, {"message", finding.message}});
    return {{"runs", survey.runs}, {"finished", survey.finished}, {"levels", levels}, {"findings", found}};
}

void printReadable(const Survey &survey, const std::vector<Finding> &findings)
{
    printTable(Report::levelTable(survey));
    print('\n' + Report::summary(survey));
    for (const Finding &finding : findings)
        print(finding.kind + ": " + finding.message);
}

Exit run(const QCommandLineParser &parser)
{
    const auto runs = wholeNumber(parser, "runs", 1, 1000);
    const auto seed = wholeNumber(parser, "seed", 0, std::numeric_limits<quint64>::max());
    const auto player = oneOf(parser, "player", {"shopper", "idle"});
    if (!runs || !seed || !player)
        return Exit::BadUsage;
    const auto pack = loadValidPack(parser);
    if (!pack)
        return Exit::BadInput;

    const int total = int(*runs * stagesOf(*pack).size());
    if (total == 0) {
        printError(PackText::tr("The campaign has no levels yet."));
        return Exit::BadInput;
    }
    const Survey survey = surveyCampaign(*pack, {.player = Player(*player),
                                                 .runs = int(*runs),
                                                 .seed = *seed,
                                                 .threads = QThread::idealThreadCount(),
                                                 .onProgress = progressTowards(total)});
    clearProgress();
    const std::vector<Finding> findings = findingsOf(*pack, survey);
    if (parser.isSet("report")) {
        if (const Result<> written = writeFile(parser.value("report"), Report::html(*pack, survey, findings));
            !written) {
            printProblems({{parser.value("report"), {}, written.error()}});
            return Exit::BadInput;
        }
    }
    if (parser.isSet("json"))
        printJson(asJson(survey, findings));
    else
        printReadable(survey, findings);
    return Exit::Done;
}

} // namespace

Command balanceCommand()
{
    return {
        .name = "balance",
        .summary = CliText::tr("Let an automatic player go through the campaign, and name its flaws."),
        .options = {{"player", CliText::tr("shopper (the default) buys, equips and places; idle only fights."),
                     "PLAYER", "shopper"},
                    {"runs", CliText::tr("How many times through the campaign (default: 20)."), "R", "20"},
                    {"seed", CliText::tr("The first run's seed; the others count on from it (default: 1)."), "S", "1"},
                    {"report", CliText::tr("Also write a page with charts."), "FILE.html"}},
        .run = run};
}

} // namespace sefer::cli
