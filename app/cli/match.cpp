#include "app/cli/match.h"

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/turns/rulesets.h"
#include "game/balance/matchodds.h"
#include "game/battle/phrases.h"
#include "game/content/jsonfile.h"
#include "game/content/schemabuilder.h"
#include "game/turns/computer.h"
#include "game/turns/matchfile.h"

#include <QLocale>
#include <QThread>

namespace sefer::cli {
namespace {

using namespace turns;

// A seat beyond the list is played by its last.
std::optional<std::vector<Player>> playersIn(const QCommandLineParser &parser, int seats)
{
    const QStringList computers = computerKeys();
    const QStringList names = parser.value("players").remove(' ').split(',');
    std::vector<Player> players;
    for (const QString &name : names) {
        if (!computers.contains(name) || names.size() > seats) {
            //: %1 is a list of words.
            printError(CliText::tr("--players needs one of these for each seat, with commas between: %1.")
                           .arg(computers.join(", ")));
            return {};
        }
        players.push_back(Player(computers.indexOf(name) + 1));
    }
    players.resize(seats, players.back());
    return players;
}

void playBatch(const RuleSet &rules, const Terms &terms, int runs, bool asJson)
{
    const MatchOdds odds = oddsOf(rules, terms, {runs, terms.seed, QThread::idealThreadCount(), progressTowards(runs)});
    clearProgress();
    QJsonObject wins;
    QJsonObject reasons;
    QList<QStringList> rows;
    for (int seat = 0; const int won : odds.wins) {
        wins[rules.seatId(seat)] = won;
        rows.append({rules.seatName(seat++), percentText(double(won) / runs)});
    }
    //: Matches that nobody wins.
    rows.append({CliText::tr("Draws"), percentText(double(odds.draws) / runs)});
    rows.append({CliText::tr("Turns"), decimalText(double(odds.turns) / runs, 1)});
    for (const auto [reason, count] : odds.reasons.asKeyValueRange()) {
        reasons[reason] = count;
        rows.append({rules.explain(reason), percentText(double(count) / runs)});
    }
    if (asJson)
        printJson({{"runs", runs},
                   {"wins", wins},
                   {"draws", odds.draws},
                   {"reasons", reasons},
                   {"turns", qint64(odds.turns)}});
    else
        printTable(rows);
}

Exit run(const QCommandLineParser &parser)
{
    const auto rules = findRuleSet(allRuleSets(), parser.positionalArguments().constLast());
    if (!rules)
        printError(rules.error());
    const auto seed = wholeNumber(parser, "seed", 0, std::numeric_limits<quint64>::max());
    const auto runs = wholeNumber(parser, "runs", 1, 1'000'000);
    const bool isBatch = parser.isSet("runs");
    if (isBatch && parser.isSet("record"))
        printError(CliText::tr("--record saves one match, so it cannot go with --runs."));
    if (!rules || !seed || !runs || (isBatch && parser.isSet("record")))
        return Exit::BadUsage;
    const std::optional<Pack> pack = loadValidPack(packFolder(parser));
    if (!pack)
        return Exit::BadInput;
    Terms terms{.seed = *seed};
    const Result<Match> unseated =
        (*rules)->setupOf(*pack, parser.value("map")).and_then([&](const QJsonObject &setup) {
            terms.setup = setup;
            return Match::begin(**rules, terms);
        });
    if (!unseated) {
        printProblems({{parser.isSet("map") ? "--map" : packFolder(parser), {}, unseated.error()}});
        return Exit::BadInput;
    }
    const auto players = playersIn(parser, unseated->seatCount());
    if (!players)
        return Exit::BadUsage;

    terms.players = *players;
    if (isBatch) {
        playBatch(**rules, terms, int(*runs), parser.isSet("json"));
        return Exit::Done;
    }
    Match match = Match::begin(**rules, terms).value();
    const double slowest = playComputers(match);
    if (parser.isSet("record")) {
        if (const Result<> written = writeFile(parser.value("record"), formatMatch(match)); !written) {
            printProblems({{parser.value("record"), {}, written.error()}});
            return Exit::BadInput;
        }
    }
    printMatch(match, parser.isSet("json"), slowest);
    return Exit::Done;
}

} // namespace

void printMatch(const Match &match, bool asJson, std::optional<double> slowestTurn)
{
    const int turns = match.played().empty() ? 0 : match.played().back().turn;
    const std::optional<turns::Outcome> &outcome = match.outcome();
    QJsonObject json{{"winner", outcome ? QJsonValue(winnerId(match.rules(), *outcome)) : QJsonValue()},
                     {"reason", outcome ? QJsonValue(outcome->reason) : QJsonValue()},
                     {"turns", turns},
                     {"hash", hexOf(match.hash())}};
    QList<QStringList> rows{{CliText::tr("Result"), outcome ? match.verdict() : CliText::tr("The match is not over.")},
                            //: A noun: how many turns a match took.
                            {CliText::tr("Turns"), QLocale().toString(turns)},
                            {CliText::tr("Hash"), hexOf(match.hash())}};
    if (outcome)
        rows.insert(1, {/*: Why a match has ended. */ CliText::tr("Reason"), match.reason()});
    if (slowestTurn) {
        json["slowest_turn_seconds"] = *slowestTurn;
        rows.append({CliText::tr("Seconds of the slowest turn"), QLocale().toString(*slowestTurn, 'f', 3)});
    }
    if (asJson)
        printJson(json);
    else
        printTable(rows);
}

Command matchCommand()
{
    return {
        .name = "match",
        //: “tactics”, “cards”, “fitchneil” and “tron” are typed as they are, so do not translate them.
        .summary = CliText::tr("Let the computer play tactics, cards, fitchneil or tron against itself."),
        .arguments = {"GAME"},
        .options =
            {{"map",
              CliText::tr(
                  "For tactics, a map’s id. For cards, two decks’ ids with a comma between. Else a position to start from; for tron also a size, such as 8x8 or 8x8-classic."),
              "ID"},
             {"seed", CliText::tr("The match’s seed (default: 1)."), "S", "1"},
             {"players",
              //: The four English words are typed as they are, so do not translate them.
              CliText::tr(
                  "For each seat, with commas between: apprentice, regular, storyteller or master (the default)."),
              "LIST", "master"},
             {"runs", CliText::tr("Play so many matches, and give each side’s wins."), "R", "1"},
             {"record", CliText::tr("Save the match as a replay."), "FILE"}},
        .run = run};
}

} // namespace sefer::cli
