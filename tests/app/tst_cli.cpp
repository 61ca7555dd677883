#include "game/balance/batch.h"
#include "game/replay/replayfile.h"
#include "game/replay/sharecode.h"
#include "tests/support/packs.h"
#include "tests/support/process.h"
#include "tests/support/saves.h"

#include <QJsonArray>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;

class TestCli : public QObject {
    Q_OBJECT

private slots:
    void anOptionThatWouldDoNothingIsRefused()
    {
        QCOMPARE(runSefer({"balance", "--compare", "a", "--lang", "en"}).err,
                 "--compare does nothing without --report.\n");
        QCOMPARE(runSefer({"generate", "--enemy-ranks"}).exitCode, 2);
    }

    void newCopiesTheBuiltInPackUnderAFreshId()
    {
        const QTemporaryDir root;
        const QString folder = root.filePath("Işıl Çağ/paket");
        QCOMPARE(runSefer({"new", folder}).exitCode, 0);
        const auto [pack, problems] = loadPack(folder);
        QVERIFY(problems.empty());
        QVERIFY(pack.manifest.id != builtInPack().manifest.id);
        QCOMPARE(ruleHash(pack), ruleHash(builtInPack()));
        QVERIFY(QFileInfo(folder + "/translations/pack_tr.ts").isWritable());

        const auto before = contentsOf(folder);
        const Finished again = runSefer({"new", folder});
        QCOMPARE(again.exitCode, 1);
        QVERIFY(again.err.contains(folder));
        QCOMPARE(contentsOf(folder), before);
    }

    void newEmptyHasNoRecordsAndNoRanks()
    {
        const QTemporaryDir root;
        const Finished made = runSefer({"--json", "new", "--empty", root.path()});
        QCOMPARE(made.exitCode, 0);
        QCOMPARE(contentsOf(root.path()).keys(), QStringList({"pack.json", "rules.json"}));
        const Pack pack = loadPack(root.path()).pack;
        QCOMPARE(made.json()["id"].toString(), pack.manifest.id);
        QCOMPARE(pack.rules.campaign.maxRank, 1);
        QCOMPARE(runSefer({"validate", "--pack", root.path()}).exitCode, 0);
        QCOMPARE(runSefer({"balance", "--pack", root.path()}).exitCode, 1);
    }

    void validateListsErrorsAndWarnings()
    {
        const Finished clean = runSefer({"validate", "--json"});
        QCOMPARE(clean.exitCode, 0);
        QCOMPARE(clean.json()["errors"], QJsonArray());
        QCOMPARE(clean.json()["warnings"], QJsonArray());

        const PackOnDisk disk(smallPack());
        disk.set("units/rat.json", "health", 0.5);
        disk.set("units/rat.json", "art", "undrawn");
        const Finished broken = runSefer({"--pack", disk.path(), "validate", "--json", "--lang", "en"});
        QCOMPARE(broken.exitCode, 1);
        const QString message = "0.5 is out of range: it must be from 1 to 10000000.";
        QCOMPARE(broken.json()["errors"],
                 QJsonArray({QJsonObject{{"file", "units/rat.json"}, {"field", "health"}, {"message", message}}}));
        QCOMPARE(broken.json()["warnings"].toArray().size(), 1);
        QVERIFY(broken.err.contains("units/rat.json: health: " + message));
        QCOMPARE(runSefer({"simulate", "--level", "1", "--pack", disk.path()}).exitCode, 1);
    }

    void aPacksTextCannotDriveTheTerminal()
    {
        const PackOnDisk disk(smallPack());
        disk.set("levels/l1.json", "formation", "\x1b[2J");
        const Finished run = runSefer({"validate", "--pack", disk.path()});
        QVERIFY(run.err.contains("[2J") && !run.err.contains('\x1b'));
    }

    void simulateAgreesWithTheModelOnAnyThreads()
    {
        const PackOnDisk disk(referencePack());
        const BatchResult expected = runBatch(basicSetup(referencePack(), 2), {.runs = 60, .seed = 5});
        for (const char *threads : {"1", "2"}) {
            const Finished run = runSefer({"simulate", "--pack", disk.path(), "--level", "2", "--runs", "60", "--seed",
                                           "5", "--threads", threads, "--army", "basic", "--json"});
            QCOMPARE(run.exitCode, 0);
            QCOMPARE(run.json(), QJsonObject({{"runs", 60},
                                              {"wins", expected.wins},
                                              {"ties", expected.ties},
                                              {"losses", expected.losses},
                                              {"timeouts", 0},
                                              {"game_seconds", expected.gameSeconds()},
                                              {"hash", QString("%1").arg(expected.hash, 16, 16, QChar('0'))}}));
        }
    }

    void replayChecksAFileOrACode()
    {
        const Pack pack = smallPack();
        const PackOnDisk disk(pack);
        const QString file = disk.path() + "/a.seferreplay";
        Replay replay{pack, {.company = {{"sword", 1, 9}}, .horde = {{"rat", 1, 2}}, .seed = 7}};
        const BatchResult expected = runBatch(setupFor(replay.pack, replay.engagement), {.seed = 7});
        replay.ending = {true, int(std::lround(expected.gameSeconds() * ticksPerSecond)), expected.hash};
        QVERIFY(writeReplay(file, replay));
        for (const QString &source : {file, codeOf(replay)}) {
            const Finished run = runSefer({"replay", source, "--pack", disk.path(), "--json"});
            QVERIFY2(run.exitCode == 0, qPrintable(run.err));
            QCOMPARE(run.json()["winner"], "company");
            QCOMPARE(run.json()["hash"], hexOf(expected.hash));
        }
        QVERIFY(runSefer({"replay", codeOf(replay), "--lang", "en"}).err.contains("another campaign"));

        replay.ending.won = false;
        QVERIFY(writeReplay(file, replay));
        const Finished otherwise = runSefer({"replay", file, "--lang", "en"});
        QCOMPARE(otherwise.exitCode, 1);
        QVERIFY(otherwise.err.contains("The recorded result: The horde won"));
    }

    void theExpectedArmyWinsWhereTheBasicOneCannot()
    {
        const auto wins = [](const char *army) {
            return runSefer({"simulate", "--level", "45", "--runs", "40", "--army", army, "--json"})
                .json()["wins"]
                .toInt(-1);
        };
        QCOMPARE(wins("basic"), 0);
        QVERIFY(wins("expected") > 15);
    }

    void balanceGivesLevelsFindingsAndAReport()
    {
        const PackOnDisk disk(smallPack());
        disk.set("levels/l2.json", "strength", 500);
        const Finished run = runSefer(
            {"balance", "--pack", disk.path(), "--runs", "3", "--report", disk.path() + "/report.html", "--json"});
        QCOMPARE(run.exitCode, 0);
        const QJsonObject result = run.json();
        QCOMPARE(result["runs"], 3);
        QCOMPARE(result["finished"], 0);
        QCOMPARE(result["levels"][0]["first_try_win_rate"], 1);
        QCOMPARE(result["levels"][1]["level"], 2);
        QCOMPARE(result["levels"][1]["most_tries"], 30);
        QCOMPARE(result["findings"][0]["kind"], "spike");
        QCOMPARE(result["findings"][0]["id"], "l2");
        QVERIFY(disk.read("report.html").contains(result["findings"][0]["message"].toString().toUtf8()));
    }

    void generatesAndTunesAPackInPlace()
    {
        const PackOnDisk disk(smallPack());
        const auto generate = [&](const QString &options) {
            return runSefer(QStringList{"generate", "--pack", disk.path(), "--json"} + options.split(' '));
        };
        const PackFiles before = readPack(disk.path()).files;
        QVERIFY(generate("--enemies rat,mouse").err.contains("“mouse”"));
        QCOMPARE(generate("--levels 8 --dry-run").json()["added"], 5);
        QCOMPARE(readPack(disk.path()).files, before);

        const QJsonObject result = generate("--levels 8 --seed 4 --enemies rat --tune").json();
        QCOMPARE(result["levels"], 8);
        QCOMPARE(result["kept"], 3);
        QVERIFY(result["missed"].isArray());
        const auto [pack, problems] = loadPack(disk.path());
        QVERIFY(problems.empty() && pack.levels.at("l1").strength > 1);
        QCOMPARE(pack.rules.plan.seed, 4);
        QCOMPARE(generate("--levels 5").json()["removed"], 3);
    }

    void exitCodes_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("code");
        for (const char *bad : {"dance", "--dance", "new", "new a b", "validate --level 1", "simulate",
                                "simulate --level x", "simulate --level 1 --runs 0", "simulate --level 1 --seed -1",
                                "simulate --level 1 --army mine", "validate --lang xx", "balance --player me",
                                "generate --levels 5", "tune", "generate --pack x --levels 5001"})
            QTest::newRow(bad) << bad << 2;
        for (const char *bad :
             {"simulate --level 251", "validate --pack /no/such/folder", "tune --pack /no/such/folder"})
            QTest::newRow(bad) << bad << 1;
        for (const char *good : {"--help", "--version", "simulate --help", "simulate --level 250 --runs 2"})
            QTest::newRow(good) << good << 0;
    }

    void exitCodes()
    {
        QFETCH(QString, arguments);
        QFETCH(int, code);
        const Finished run = runSefer(arguments.split(' '));
        QCOMPARE(run.exitCode, code);
        QCOMPARE(run.err.isEmpty(), code == 0);
    }

    void saysInOneLineThatThereIsNoDisplay()
    {
        const Finished run = runSefer({"--lang", "en"}, {"QT_QPA_PLATFORM="});
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(run.err.count('\n'), 1);
        QVERIFY(run.err.contains("no display"));
    }

    void followsTheSystemsLanguageUnlessTold()
    {
        QVERIFY(runSefer({"validate"}, {"LANGUAGE=tr"}).out.contains("Uyarı"));
        QVERIFY(runSefer({"validate"}, {"LANGUAGE=de:en"}).out.contains("Warnings"));
        QVERIFY(runSefer({"validate", "--lang", "en"}, {"LANGUAGE=tr"}).out.contains("Warnings"));
        QVERIFY(runSefer({"simulate", "--level", "1", "--lang", "tr"}).out.contains("%100,0"));
    }

    void runsFromWhereItIsInstalled()
    {
        const QTemporaryDir prefix;
        const QString build = QFileInfo(qEnvironmentVariable("SEFER_PROGRAM")).path();
        QCOMPARE(runProgram("cmake", {"--install", build, "--prefix", prefix.path()}).exitCode, 0);
        QVERIFY(QFile::exists(prefix.filePath("share/applications/sefer.desktop")));
        QVERIFY(QFile::exists(prefix.filePath("share/icons/hicolor/scalable/apps/sefer.svg")));
        QCOMPARE(runProgram(prefix.filePath("bin/sefer"), {"validate"}, {"--chdir=/"}).exitCode, 0);
    }
};

QTEST_GUILESS_MAIN(TestCli)
#include "tst_cli.moc"
