#include "app/cli/command.h"
#include "app/cli/console.h"
#include "game/balance/deadends.h"

#include <QJsonArray>
#include <QLocale>

namespace sefer::cli {
namespace {

Exit run(const QCommandLineParser &parser)
{
    auto [pack, problems] = loadPack(packFolder(parser));
    if (!hasErrors(problems))
        std::ranges::move(findDeadEnds(pack), std::back_inserter(problems));
    printProblems(problems);

    QJsonArray errors;
    QJsonArray warnings;
    for (const Problem &problem : problems) {
        (problem.isError() ? errors : warnings)
            .append(QJsonObject{{"file", problem.file}, {"field", problem.field}, {"message", problem.message}});
    }
    if (parser.isSet("json")) {
        printJson({{"errors", errors}, {"warnings", warnings}, {"rule_hash", ruleHash(pack)}});
    } else {
        printTable({{CliText::tr("Levels"), QLocale().toString(stagesOf(pack).size())},
                    //: Labels a checksum of everything in the pack that affects play.
                    {CliText::tr("Rule hash"), ruleHash(pack)},
                    {CliText::tr("Errors"), QLocale().toString(errors.size())},
                    {CliText::tr("Warnings"), QLocale().toString(warnings.size())}});
    }
    return errors.isEmpty() ? Exit::Done : Exit::BadInput;
}

} // namespace

Command validateCommand()
{
    return {.name = "validate", .summary = CliText::tr("List every error and warning in a pack."), .run = run};
}

} // namespace sefer::cli
