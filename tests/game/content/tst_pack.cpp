#include "tests/support/packs.h"
#include "tests/support/saves.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

QStringList placesOf(const Problems &problems)
{
    QStringList places;
    for (const Problem &problem : problems)
        places.append((problem.isError() ? "" : "warning ") + problem.file + ':' + problem.field);
    places.sort();
    return places;
}

QJsonValue parsed(const QByteArray &json)
{
    return QJsonDocument::fromJson('[' + json + ']')[0];
}

} // namespace

class TestPack : public QObject {
    Q_OBJECT

private slots:
    void curvesAreHermiteAndFlatOutside()
    {
        const Curve line{{0.25, 10}, {0.75, 30}};
        QCOMPARE(evaluate(line, 0), 10);
        QCOMPARE(evaluate(line, 0.375), 15);
        QCOMPARE(evaluate(line, 2), 30);
        const Curve eased{{0, 0, 0, 0}, {1, 1, 0, 0}};
        QCOMPARE(evaluate(eased, 0.25), 0.15625);
        const Curve squared{{0, 0, 0, 0}, {0.5, 0.25, 1, 1}, {1, 1, 2, 2}};
        QCOMPARE(evaluate(squared, 0.3), 0.09);
        QCOMPARE(evaluate(squared, 0.8), 0.64);
        QCOMPARE(evaluate({{0.5, 7}}, 0.9), 7);
        QCOMPARE(evaluate({}, 0.5, 42), 42);
    }

    void writesWhatItReadsByteForByte()
    {
        const PackOnDisk first(builtInPack());
        const LoadedPack loaded = loadPack(first.path());
        QCOMPARE(placesOf(loaded.problems), QStringList());
        QCOMPARE(ruleHash(loaded.pack), ruleHash(builtInPack()));
        QCOMPARE(contentsOf(PackOnDisk(loaded.pack).path()), contentsOf(first.path()));
        QVERIFY(first.read("units/janissary.json").contains("\"attack_range\": 1.6,"));
    }

    void numbersLevelsThroughChapters()
    {
        Pack pack = smallPack();
        edit(pack.chapters, "last").order = 0;
        const std::vector<Stage> stages = stagesOf(pack);
        QCOMPARE(stages.size(), 3);
        QCOMPARE(stages[0].level->id, "l3");
        QCOMPARE(stages[2].level->id, "l2");
        QCOMPARE(stages[2].number, 3);
        QCOMPARE(stages[2].chapterNumber, 2);
    }

    void hashCoversRulesOnly()
    {
        Pack pack = smallPack();
        const QString before = ruleHash(pack);
        pack.manifest.id = pack.manifest.title = "another";
        Unit &rat = edit(pack.units, "rat");
        rat.name = "Rat";
        rat.art = "cin";
        rat.swingAngle = 10;
        rat.formerIds = {"mouse"};
        pack.rules.damageNumbers.size = 99;
        pack.rules.campaign.pawnNames = {"Ali"};
        QCOMPARE(ruleHash(pack), before);
        rat.health += 0.001;
        QVERIFY(ruleHash(pack) != before);
    }

    void namesEachFault_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QByteArray>("value");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *file, const char *key, const QByteArray &value, const char *field,
                            const char *cause) {
            QTest::addRow("%s %s %s", file, key, value.constData()) << file << key << value << field << cause;
        };
        row("units/rat.json", "health", "-5", "health", "-5 is out of range: it must be from 1 to 10000000");
        row("units/rat.json", "radius", "0", "radius", "out of range");
        row("units/rat.json", "health", R"("1,5")", "health", "Must be a number");
        row("units/rat.json", "helth", "5", "helth", "Unknown field");
        row("units/rat.json", "kind", R"("magic")", "kind", "melee, ranged");
        row("units/rat.json", "boss", "1", "boss", "true or false");
        row("units/rat.json", "progression", R"("none")", "progression", "There is no “none” in progressions");
        row("units/rat.json", "art", R"("../../x")", "art", "must be made of");
        row("units/rat.json", "former_ids", R"("mouse")", "former_ids", "Must be a list");
        row("rules.json", "campaign", R"({"max_rank": "5"})", "campaign.max_rank", "whole number");
        row("levels/l1.json", "gold_reward", "1.5", "gold_reward", "whole number");
        row("levels/l1.json", "gold_reward", "1e30", "gold_reward", "out of range");
        row("levels/l1.json", "formation", "7", "formation", "Must be text");
        row("levels/l1.json", "formation", "null", "formation", "required");
        row("levels/l1.json", "player_melee", R"("bow")", "player_melee", "is a ranged unit");
        row("levels/l1.json", "enemy_rank", "6", "enemy_rank", "highest rank");
        row("levels/l2.json", "melee_limit", "0", "melee_limit", "no pawn can fight");
        row("levels/l2.json", "player_melee", R"("")", "player_melee", "no pawn type");
        row("formations/rat.json", "enemies", "[]", "enemies", "must not be empty");
        row("formations/rat.json", "enemies", R"([{"unit": "rat"}, {"unit": "cat"}])", "enemies[1].unit", "“cat”");
        row("formations/rat.json", "enemies", R"([{"unit": "rat", "column": 3, "row": 0}])", "enemies[0].column",
            "from 4 to 7");
        row("formations/rat.json", "enemies", R"([{"unit": "rat", "row": 0}])", "enemies[0]",
            "both a column and a row");
        row("formations/rat.json", "enemies",
            R"([{"unit": "rat", "column": 4, "row": 0}, {"unit": "rat", "column": 4, "row": 0}])", "enemies[1]",
            "taken by enemies[0]");
        row("formations/rat.json", "enemies", R"(["rat"])", "enemies[0]", "Must be an object");
        row("progressions/drill.json", "health", R"([{"at": 1, "value": 5}, {"at": 0, "value": 5}])", "health[1].at",
            "after");
        row("progressions/drill.json", "cooldown", R"([{"at": 0, "value": 0}])", "cooldown[0].value", "out of range");
        row("chapters/one.json", "levels", R"(["l1", "l2", "l1"])", "levels[2]", "already listed");
        row("equipment/cap.json", "sell_price", "201", "sell_price", "would make gold");
        row("equipment/cap.json", "attack_range", "5", "slot", "Only a weapon");
        row("rules.json", "battle", R"({"cell_size": 0})", "battle.cell_size", "out of range");
        row("rules.json", "campaign", R"({"pawn_refund": 301})", "campaign.pawn_refund", "would make gold");
        row("rules.json", "damage_numbers", R"({"colour": "red"})", "damage_numbers.colour", "not a colour");
        row("pack.json", "format", "2", "format", "newer Sefer");
        row("pack.json", "format", "null", "format", "required");
        row("pack.json", "id", R"("../up")", "id", "must be made of");
    }

    void namesEachFault()
    {
        QFETCH(QString, file);
        QFETCH(QString, key);
        QFETCH(QByteArray, value);
        QFETCH(QString, field);
        QFETCH(QString, cause);
        const PackOnDisk disk(smallPack());
        disk.set(file, key, parsed(value));
        const Problems problems = loadPack(disk.path()).problems;
        QCOMPARE(placesOf(problems), QStringList{file + ':' + field});
        QVERIFY2(problems.front().message.contains(cause), qPrintable(problems.front().message));
    }

    void givesEveryErrorAtOnceAndNoEchoes()
    {
        const PackOnDisk disk(smallPack());
        disk.write("units/rat.json", "{\n  \"id\": \"rat\",\n  \"health\" 5\n}");
        disk.write("units/sword2.json", disk.read("units/sword.json"));
        disk.set("levels/l3.json", "formation", "gone");
        disk.set("levels/l3.json", "strength", 0);
        const Problems problems = loadPack(disk.path()).problems;
        QCOMPARE(placesOf(problems), QStringList({"levels/l3.json:formation", "levels/l3.json:strength",
                                                  "units/rat.json:", "units/sword2.json:id"}));
        QVERIFY2(problems[2].message.contains("line 3"), qPrintable(problems[2].message));
    }

    void namesSlipsThatWouldPassSilently()
    {
        const PackOnDisk disk(smallPack());
        disk.write("units/rat.json", "{\"id\": \"rat\", \"name\": \"a\\\":\", \"health\": 5,\n\"health\": 500}");
        disk.set("equipment/cap.json", "former_ids", QJsonArray{"old"});
        disk.set("equipment/club.json", "former_ids", QJsonArray{"old"});
        disk.write("equipment/rare/musket.json", "{}");
        QVERIFY(QFile::link("/no/such/file", disk.path() + "/units/linked.json"));
        disk.write("art/figures/cut.svg", "<svg><g");
        disk.write("art/gear/soft.svg", R"(<svg viewBox="0 0 9 9"><filter/><mask/><g clip-path="x"/></svg>)");
        const auto [pack, problems] = loadPack(disk.path());
        QCOMPARE(placesOf(problems), QStringList({"equipment/club.json:former_ids[0]", "units/linked.json:",
                                                  "units/rat.json:", "warning art/figures/cut.svg:",
                                                  "warning art/gear/soft.svg:", "warning equipment/rare:"}));
        QVERIFY(problems.back().message.contains("“health” stands twice")
                && problems.back().message.contains("line 2"));
        QVERIFY(problems[1].message.contains("clipPath, filter, mask"));
        QCOMPARE(findArt(pack, ArtKind::Figures, "cut"), QString());
    }

    void brokenRulesAreOneError()
    {
        const PackOnDisk disk(builtInPack());
        disk.write("rules.json", "{");
        QCOMPARE(placesOf(loadPack(disk.path()).problems), QStringList{"rules.json:"});
    }

    void warnsWithoutRefusing()
    {
        const PackOnDisk disk(smallPack());
        disk.set("units/rat.json", "art", "undrawn");
        disk.set("chapters/last.json", "levels", QJsonArray());
        disk.write("translations/pack_tr.ts", "<TS><context>");
        QCOMPARE(placesOf(loadPack(disk.path()).problems),
                 QStringList(
                     {"warning levels/l3.json:id", "warning translations/pack_tr.ts:", "warning units/rat.json:art"}));
    }

    void readsFilesAsWindowsSavesThem()
    {
        const PackOnDisk disk(smallPack());
        const QString clean = ruleHash(loadPack(disk.path()).pack);
        const auto files = contentsOf(disk.path());
        for (const auto [file, bytes] : files.asKeyValueRange())
            disk.write(file, "\xEF\xBB\xBF" + QByteArray(bytes).replace("\n", "\r\n"));
        disk.write("units/notes.txt", "not a record");
        disk.write("units/._rat.json", "left by a Mac");
        const LoadedPack loaded = loadPack(disk.path());
        QCOMPARE(placesOf(loaded.problems), QStringList());
        QCOMPARE(ruleHash(loaded.pack), clean);
    }

    void refusesWhatIsPastALimit()
    {
        const PackOnDisk disk(smallPack());
        disk.write("units/huge.json", QByteArray(maxPackFileBytes + 1, ' '));
        disk.write("units/deep.json", QByteArray(100'000, '['));
        disk.write("units/latin.json", "{\"id\": \"latin\", \"name\": \"Yeni\xE7\x65ri\"}");
        QCOMPARE(placesOf(loadPack(disk.path()).problems),
                 QStringList({"units/deep.json:", "units/huge.json:", "units/latin.json:"}));
        QVERIFY(loadPack(disk.path() + "/units").problems.at(0).message.contains("not a pack"));
    }

    // Whatever value stands in any field, the pack either has an error or can be fought.
    void noValueCrashesTheGame()
    {
        const PackOnDisk disk(smallPack());
        const auto files = contentsOf(disk.path());
        const QJsonArray values =
            parsed(R"([null, true, 0, -1, 1, 0.05, 2.5, 60, 1e300, "", "rat", "l1", [], [[]], [null], {}, [{}]])")
                .toArray();
        Random random{3};
        int playable = 0;
        for (int trial = 0; trial < 400; ++trial) {
            const QString file = files.keys().at(random.below(files.size()));
            const QStringList keys = QJsonDocument::fromJson(files[file]).object().keys();
            disk.set(file, keys.at(random.below(keys.size())), values.at(random.below(values.size())));
            if (const auto [pack, problems] = loadPack(disk.path()); !hasErrors(problems)) {
                ++playable;
                for (const Stage &stage : stagesOf(pack))
                    QVERIFY(Battle(std::make_shared<BattleSetup>(basicSetup(pack, stage.number)), 1).finish()
                            != Outcome::Undecided);
            }
            disk.write(file, files[file]);
        }
        QVERIFY(playable > 20 && playable < 380);
    }

    void readsFinishedTranslationsOnly()
    {
        const PackOnDisk disk(smallPack());
        disk.write("translations/pack_tr.ts", R"(<TS><context><name>units</name>
            <message><source>Rat &amp; co</source><translation>Sıçan</translation></message>
            <message><source>Bow</source><translation type="unfinished">Ya</translation></message></context></TS>)");
        QCOMPARE(loadPack(disk.path()).pack.translations["tr"], Translations({{{"units", "Rat & co"}, "Sıçan"}}));
    }

    void findsThePacksOwnArtFirst()
    {
        const PackOnDisk disk(smallPack());
        QCOMPARE(findArt(loadPack(disk.path()).pack, ArtKind::Figures, "cin"), ":/art/figures/cin.svg");
        disk.write("art/figures/cin.svg", R"(<svg viewBox="0 0 9 9"/>)");
        QCOMPARE(findArt(loadPack(disk.path()).pack, ArtKind::Figures, "cin"), disk.path() + "/art/figures/cin.svg");
        QCOMPARE(findArt(loadPack(disk.path()).pack, ArtKind::Gear, "../figures/cin"), QString());
    }
};

QTEST_GUILESS_MAIN(TestPack)
#include "tst_pack.moc"
