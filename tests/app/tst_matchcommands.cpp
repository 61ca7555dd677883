#include "game/storage/files.h"
#include "tests/support/packs.h"
#include "tests/support/process.h"

#include <QTemporaryDir>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

constexpr auto opening = "a.aaa.a/...d.../a..d..a/addkdda/a..d..a/...d.../a.aaa.a a";

} // namespace

class TestMatchCommands : public QObject {
    Q_OBJECT

private slots:
    void perftCountsTheSequences()
    {
        // Each knight has two leaps from its corner, to the same two squares.
        for (const auto &[depth, nodes] : {std::pair{"0", 1}, {"1", 2}, {"2", 2}})
            QCOMPARE(
                runSefer({"board", "perft", "tron", "...2/..../..../1... 1", depth, "--json"}).json()["nodes"].toInt(),
                nodes);
        QCOMPARE(runSefer({"board", "perft", "fitchneil", opening, "1", "--json"}).json()["nodes"].toInt(), 32);
    }

    void bestTakesTheKing()
    {
        for (const QString threads : {"1", "3"}) {
            const QJsonObject found =
                runSefer({"board", "best", "fitchneil", ".d...../......./....a../....ka./a....../......./....... a",
                          "--millis", "50", "--threads", threads, "--json"})
                    .json();
            QCOMPARE(found["move"].toString(), "a3-e3");
            QVERIFY(found["depth"].toInt() >= 1 && found["nodes"].toInt() > 0 && found["seconds"].isDouble());
        }
    }

    void badInputIsRefusedWithItsCause()
    {
        const auto refuses = [](const QStringList &arguments, int code, const char *words) {
            const Finished run = runSefer(arguments + QStringList{"--lang", "en"});
            QCOMPARE(run.exitCode, code);
            QVERIFY2(run.err.contains(words), qPrintable(run.err));
        };
        refuses({"board", "perft", "fitchneil", "a.aaa.a/...q... a", "1"}, 1, "Rank 1 has “q”");
        refuses({"board", "perft", "chess", opening, "1"}, 2, "fitchneil, tron");
        refuses({"board", "perft", "fitchneil", opening, "deep"}, 2, "DEPTH needs a whole number");
        refuses({"board", "best", "tron", "2.../..x./.x../...1 2"}, 1, "The game is over");
        refuses({"match", "tron", "--map", "17x4"}, 1, "from 4 × 4 to 16 × 16");
        refuses({"match", "tactics", "--map", "nowhere"}, 1, "The maps are: first-steps, ");
        refuses({"match", "tron", "--players", "person"}, 2, "apprentice");
    }

    void decksAreStudiedAndADuelIsTheSameForOneSeed()
    {
        const QJsonObject study = runSefer({"decks", "--runs", "10", "--json"}).json();
        QCOMPARE(study["runs"].toInt(), 60);
        const auto rate = [&](const char *deck, const char *other) {
            return study["decks"][deck]["against"][other].toDouble();
        };
        QCOMPARE(rate("the-corps", "night-sky") + rate("night-sky", "the-corps"), 1.0);
        QVERIFY(study["cards"].toObject().size() > 40);
        const auto duel = [](const char *seed) {
            return runSefer({"match", "cards", "--map", "wild-hunt,night-sky", "--seed", seed, "--json"})
                .json()
                .value("hash");
        };
        QVERIFY(duel("4").isString() && duel("4") == duel("4") && duel("4") != duel("5"));
    }

    void everyScenarioIsPlayedToItsEndAlikeForOneSeed()
    {
        for (const Map &map : builtInPack().maps) {
            const auto play = [&](const char *seed) {
                return runSefer(
                           {"match", "tactics", "--map", map.id, "--players", "storyteller", "--seed", seed, "--json"})
                    .json();
            };
            const QJsonObject played = play("7");
            QVERIFY2(played["winner"].isString() && played["turns"].toInt() > 2, qPrintable(map.id));
            QCOMPARE(play("7")["hash"], played["hash"]);
            QVERIFY(play("8")["hash"] != played["hash"]);
        }
        const QJsonObject odds = runSefer({"match", "tactics", "--runs", "9", "--json"}).json();
        QCOMPARE(odds["wins"]["1"].toInt() + odds["wins"]["2"].toInt() + odds["draws"].toInt(), 9);
    }

    void aRecordedMatchReplaysToItsResultAndAChangedOneDoesNot()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("match.seferreplay");
        for (const QString game : {"fitchneil", "tron", "tactics"}) {
            const QStringList arguments{"match", game, "--seed", "7", "--players", "storyteller,regular", "--json"};
            const QJsonObject played = runSefer(arguments + QStringList{"--record", file}).json();
            QVERIFY(played["turns"].toInt() > 4 && played["slowest_turn_seconds"].toDouble() > 0);
            QCOMPARE(runSefer(arguments).json()["hash"], played["hash"]);

            const Finished replayed = runSefer({"replay", file, "--json"});
            QCOMPARE(replayed.exitCode, 0);
            QCOMPARE(replayed.json()["winner"], played["winner"]);
            QCOMPARE(replayed.json()["hash"], played["hash"]);

            const QByteArray bytes = readFile(file, 1 << 20).value().trimmed();
            QVERIFY(writeFile(file, bytes.left(bytes.lastIndexOf('\n'))));
            const Finished cut = runSefer({"replay", file, "--lang", "en"});
            QCOMPARE(cut.exitCode, 1);
            QVERIFY2(cut.err.contains("recorded result"), qPrintable(cut.err));
        }
    }
};

QTEST_GUILESS_MAIN(TestMatchCommands)
#include "tst_matchcommands.moc"
