#include "app/cli/command.h"
#include "app/cli/console.h"
#include "game/balance/report.h"

#include <QJsonArray>
#include <QThread>

namespace sefer::cli {
namespace {

QJsonObject asJson(const Survey &survey, const Study &study, const std::vector<Finding> &findings)
{
    QJsonArray levels;
    for (const LevelSurvey &level : survey.levels) {
        levels.append(QJsonObject{{"level", levels.size() + 1},
                                  {"id", level.id},
                                  {"first_try_win_rate", level.firstTryWinRate()},
                                  {"most_tries", level.mostTries},
                                  {"median_seconds", level.medianSeconds},
                                  {"battles", level.battles},
                                  {"timeouts", level.timeouts}});
    }
    QJsonArray found;
    for (const Finding &finding : findings)
        found.append(QJsonObject{{"kind", finding.kind}, {"id", finding.id}, {"message", finding.message}});
    QJsonArray armies;
    for (const BestArmy &army : study.bestArmies) {
        QJsonArray pawns;
        std::ranges::transform(army.pawns, std::back_inserter(pawns), &Unit::id);
        armies.append(QJsonObject{{"chapter", army.chapterNumber}, {"pawns", pawns}});
    }
    return {{"runs", survey.runs},
            {"finished", survey.finished},
            {"levels", levels},
            {"findings", found},
            {"best_armies", armies}};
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
    if (!runs || !seed || !player || !comesWith(parser, "compare", "report"))
        return Exit::BadUsage;
    const auto pack = loadValidPack(packFolder(parser));
    if (!pack)
        return Exit::BadInput;

    const auto earlierPack = parser.isSet("compare") ? loadValidPack(parser.value("compare")) : std::nullopt;
    if (parser.isSet("compare") && !earlierPack)
        return Exit::BadInput;
    if (stagesOf(*pack).empty()) {
        printError(PackText::tr("The campaign has no levels yet."));
        return Exit::BadInput;
    }

    const int threads = QThread::idealThreadCount();
    const auto surveyOf = [&](const Pack &subject) {
        return surveyCampaign(subject, {.player = Player(*player),
                                        .runs = int(*runs),
                                        .seed = *seed,
                                        .threads = threads,
                                        .onProgress = progressTowards(int(*runs * stagesOf(subject).size()))});
    };
    const Survey survey = surveyOf(*pack);
    const auto earlier = earlierPack && parser.isSet("report") ? std::optional(surveyOf(*earlierPack)) : std::nullopt;
    const bool studies = parser.isSet("study") || parser.isSet("report");
    const Study study = studies ? *studyCampaign(*pack, survey, threads, progressTowards(studySteps)) : Study();
    clearProgress();
    const std::vector<Finding> findings = findingsOf(*pack, survey, study);
    if (parser.isSet("report")) {
        const QByteArray page = Report::html(*pack, survey, study, findings, earlier ? &*earlier : nullptr);
        if (const Result<> written = writeFile(parser.value("report"), page); !written) {
            printProblems({{parser.value("report"), {}, written.error()}});
            return Exit::BadInput;
        }
    }
    if (parser.isSet("json"))
        printJson(asJson(survey, study, findings));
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
        //: “shopper” and “idle” are typed as they are, so do not translate them.
        .options = {{"player", CliText::tr("shopper (the default) buys, equips and places; idle only fights."),
                     "PLAYER", "shopper"},
                    {"runs", CliText::tr("How many times through the campaign (default: 20)."), "R", "20"},
                    {"seed", CliText::tr("The first run's seed; the others count on from it (default: 1)."), "S", "1"},
                    {"study", CliText::tr("Also test every unit and item in battles, which takes longer.")},
                    //: To study is to do what the --study option does.
                    {"report", CliText::tr("Also study, and write a page with charts."), "FILE.html"},
                    {"compare", CliText::tr("An earlier state of the pack, for the report's charts."), "DIR"}},
        .run = run};
}

} // namespace sefer::cli
