#include "app/cli/command.h"
#include "app/cli/console.h"
#include "game/balance/deckstudy.h"
#include "game/battle/phrases.h"
#include "game/content/schemabuilder.h"

#include <QThread>

namespace sefer::cli {
namespace {

QJsonValue rateOf(const Score &score)
{
    return score.duels > 0 ? QJsonValue(score.winRate()) : QJsonValue();
}

void printAsJson(const DeckStudy &study)
{
    QJsonObject decks;
    for (qsizetype deck = 0; deck < study.decks.size(); ++deck) {
        QJsonObject against;
        for (qsizetype other = 0; other < study.decks.size(); ++other) {
            if (study.against[deck][other].duels > 0)
                against[study.decks[other]] = study.against[deck][other].winRate();
        }
        decks[study.decks[deck]] = QJsonObject{{"win_rate", rateOf(study.overall(deck))}, {"against", against}};
    }
    QJsonObject cards;
    for (const auto [id, scores] : study.cards.asKeyValueRange()) {
        cards[id] = QJsonObject{{"in_deck", rateOf(scores.inDeck)},
                                {"drawn", rateOf(scores.drawn)},
                                {"played", rateOf(scores.played)},
                                {"duels_played", scores.played.duels}};
    }
    printJson({{"runs", study.goingFirst.duels},
               {"turns", qint64(study.turns)},
               {"going_first", rateOf(study.goingFirst)},
               {"decks", decks},
               {"cards", cards}});
}

void printAsTables(const DeckStudy &study)
{
    const auto text = [](const Score &score) { return score.duels > 0 ? percentText(score.winRate()) : "—"; };
    QList<QStringList> cards{
        {CliText::tr("Card"), CliText::tr("In the deck"), CliText::tr("Drawn"), CliText::tr("Played")}};
    for (const auto [id, scores] : study.cards.asKeyValueRange())
        cards.append({id, text(scores.inDeck), text(scores.drawn), text(scores.played)});
    printTable(cards + QList<QStringList>{{}});
    QList<QStringList> decks{QStringList{CliText::tr("Deck"), CliText::tr("Overall")} + study.decks};
    for (qsizetype deck = 0; deck < study.decks.size(); ++deck) {
        decks.append({study.decks[deck], text(study.overall(deck))});
        std::ranges::transform(study.against[deck], std::back_inserter(decks.back()), text);
    }
    decks.append({CliText::tr("Going first"), text(study.goingFirst)});
    printTable(decks);
}

Exit run(const QCommandLineParser &parser)
{
    const auto runs = wholeNumber(parser, "runs", 1, 1'000'000);
    const auto seed = wholeNumber(parser, "seed", 0, std::numeric_limits<quint64>::max());
    const auto threads = wholeNumber(parser, "threads", 1, 1024);
    const auto player = oneOf(parser, "player", turns::computerKeys());
    if (!runs || !seed || !threads || !player)
        return Exit::BadUsage;
    const auto pack = loadValidPack(packFolder(parser));
    if (!pack)
        return Exit::BadInput;
    const int duels = duelsInStudy(*pack, int(*runs));
    if (duels == 0) {
        printProblems({{pack->folder, {}, cards::DuelText::tr("The pack has no finished deck.")}});
        return Exit::BadInput;
    }
    const DeckStudy study =
        studyDecks(*pack, turns::Player(*player + 1), {int(*runs), *seed, int(*threads), progressTowards(duels)});
    clearProgress();
    parser.isSet("json") ? printAsJson(study) : printAsTables(study);
    return Exit::Done;
}

} // namespace

Command decksCommand()
{
    return {.name = "decks",
            .summary = CliText::tr("Play each deck against each other, and give the decks’ and the cards’ win rates."),
            .options = {{"runs", CliText::tr("How many duels for each pair of decks (default: 200)."), "R", "200"},
                        {"seed", CliText::tr("The first duel’s seed (default: 1)."), "S", "1"},
                        {"threads", CliText::tr("How many threads (default: one for each core)."), "T",
                         QString::number(QThread::idealThreadCount())},
                        //: The four English words are typed as they are, so do not translate them.
                        {"player", CliText::tr("apprentice, regular (the default), storyteller or master."), "NAME",
                         "regular"}},
            .run = run};
}

} // namespace sefer::cli
