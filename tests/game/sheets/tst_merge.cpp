#include "tests/support/packs.h"
#include "tests/support/sheets.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;
using enum SheetDesk::Take;

namespace {

// The small pack, exported to the folder "csv".
struct Exported : SheetDesk {
    Exported()
        : SheetDesk(filesOf(smallPack()))
    {
        exportTo("csv");
    }

    const Unit &rat() const { return pack().units.at("rat"); }
    void setRatInSheet(int from, int to, const QString &file = "csv/units.csv") const
    {
        replace(file, QString("rat,,,melee,%1,").arg(from), QString("rat,,,melee,%1,").arg(to));
    }
    void deleteRow(const QString &file, const QString &id) const
    {
        write(file, read(file).remove(QRegularExpression("(?m)^" + id + ",.*\n")).toUtf8());
    }
    void copyTo(const QString &folder) const
    {
        for (const QString &file : QDir(path("csv")).entryList(QDir::Files))
            write(folder + '/' + file, read("csv/" + file).toUtf8());
    }
};

} // namespace

class TestMerge : public QObject {
    Q_OBJECT

private slots:
    void eachSideKeepsItsOwnEdits()
    {
        Exported desk;
        desk.setRatInSheet(20, 25);
        desk.set("units/rat.json", "damage", 7);
        desk.set("units/cat.json", "id", "cat");
        const PackFiles before = desk.live.files();
        QCOMPARE(desk.import("csv", Removals), "change rat.health");
        QCOMPARE(desk.rat().health, 25);
        QCOMPARE(desk.rat().damage, 7);
        QCOMPARE(changesBetween(before, forOthers(desk.live.files())).keys(), {"units/rat.json"});
    }

    void aCellThatBothChangedIsAConflictUntilItIsSettled()
    {
        Exported desk;
        desk.setRatInSheet(20, 25);
        desk.set("units/rat.json", "health", 30);
        QCOMPARE(desk.import("csv"), "conflict rat.health");
        QCOMPARE(desk.rat().health, 30);
        QCOMPARE(desk.import("csv"), "");
        desk.setRatInSheet(25, 26);
        QCOMPARE(desk.import("csv", Conflicts), "conflict rat.health");
        QCOMPARE(desk.rat().health, 26);
    }

    void aSheetIsImportedAgainAndAgain()
    {
        Exported desk;
        desk.setRatInSheet(20, 25);
        QCOMPARE(desk.import("csv"), "change rat.health");
        desk.setRatInSheet(25, 28);
        QCOMPARE(desk.import("csv/units.csv"), "change rat.health");
        // Back to what was exported, which the sheet's 28 must not undo.
        desk.set("units/rat.json", "health", 20);
        QCOMPARE(desk.import("csv"), "");
        desk.copyTo("renamed");
        QCOMPARE(desk.import("renamed"), "conflict rat.health");
        desk.exportTo("csv");
        desk.setRatInSheet(20, 28);
        QCOMPARE(desk.import("csv"), "change rat.health");
    }

    void copiesOfOneExportDoNotUndoEachOther()
    {
        Exported desk;
        desk.copyTo("other");
        desk.setRatInSheet(20, 25);
        desk.replace("other/units.csv", "lance,,", "lance,Lance,");
        QCOMPARE(desk.import("csv"), "change rat.health");
        QCOMPARE(desk.import("other"), "change lance.name");
        desk.write("csv/units.csv", desk.read("other/units.csv").toUtf8());
        QCOMPARE(desk.import("csv"), "conflict rat.health");
        QCOMPARE(desk.rat().health, 25);
    }

    void aFileFromAnOlderExportHasNoBaseline()
    {
        Exported desk;
        const QString old = desk.read("csv/units.csv");
        desk.set("units/rat.json", "health", 30);
        desk.exportTo("csv");
        desk.write("csv/units.csv", old.toUtf8());
        QCOMPARE(desk.import("csv"), "conflict rat.health");
        QVERIFY(desk.notes.contains("no baseline"));
        desk.write("csv/units.csv", "id,health\nrat,20");
        QCOMPARE(desk.import("csv"), "conflict rat.health");
    }

    void withoutABaselineADifferenceIsAConflict()
    {
        SheetDesk desk(filesOf(smallPack()));
        desk.write("units.csv", "id,health,damage\nrat,25,2\ncat,,4");
        QCOMPARE(desk.import("units.csv"), "conflict rat.health, add cat");
        QCOMPARE(desk.pack().units.size(), 5);
        QCOMPARE(desk.pack().units.at("cat").health, 100);
        QCOMPARE(desk.import("units.csv", Conflicts), "conflict rat.health");
        QCOMPARE(desk.pack().units.at("rat").health, 25);
        QCOMPARE(forOthers(desk.live.files()), desk.live.files());
    }

    void aRowThatIsGoneIsRemovedOnlyWhenAsked()
    {
        Exported desk;
        const QString whole = desk.read("csv/equipment.csv");
        desk.deleteRow("csv/equipment.csv", "(cap|club)");
        desk.set("equipment/club.json", "sell_price", 1);
        QCOMPARE(desk.import("csv"), "");
        QCOMPARE(desk.pack().equipment.size(), 6);
        QCOMPARE(desk.import("csv", Removals), "remove cap, conflict club");
        QCOMPARE(desk.pack().equipment.size(), 5);
        desk.write("csv/equipment.csv", whole.toUtf8());
        QCOMPARE(desk.import("csv"), "add cap");
        desk.deleteRow("csv/units.csv", "rat");
        QCOMPARE(desk.import("csv", Removals), "formations/rat.json: enemies[0].unit: There is no “rat” in units.");
    }

    void aRecordThatTheEditorDeletedStaysSo()
    {
        Exported desk;
        desk.live.apply({{"equipment/cap.json", std::nullopt}});
        QCOMPARE(desk.import("csv"), "");
        desk.replace("csv/equipment.csv", "cap,,", "cap,Cap,");
        QCOMPARE(desk.import("csv", Conflicts), "conflict cap");
        QCOMPARE(desk.pack().equipment.at("cap").lootWeight, 30);
    }

    void aSheetFollowsARename()
    {
        Exported desk;
        desk.set("units/rat.json", "id", "mouse");
        desk.set("units/rat.json", "former_ids", QJsonArray{"rat"});
        desk.set("formations/rat.json", "enemies", QJsonArray{QJsonObject{{"unit", "mouse"}}});
        desk.setRatInSheet(20, 25);
        desk.write("csv/formations.csv", desk.read("csv/formations.csv").toUtf8() + "rat,rat,,,2\n");
        QCOMPARE(desk.import("csv", Removals), "change rat.enemies, change mouse.health");
        QCOMPARE(desk.pack().formations.at("rat").enemies, std::vector<Placement>({{"mouse"}, {"mouse", {}, {}, 2}}));
    }

    void aFormationMergesAsOneValue()
    {
        Exported desk;
        desk.set("formations/rat.json", "enemies", QJsonArray{QJsonObject{{"unit", "rat"}, {"wave", 3}}});
        desk.replace("csv/formations.csv", "rat,rat,", "rat,bow,");
        QCOMPARE(desk.import("csv"), "conflict rat.enemies");

        desk.write("formations.csv", "id,unit\nrat,lance");
        QCOMPARE(desk.import("formations.csv", Conflicts), "conflict rat.enemies");
        QCOMPARE(desk.pack().formations.at("rat").enemies, std::vector<Placement>({{"lance", {}, {}, 3}}));
        desk.write("formations.csv", "id,unit\nrat,bow\nrat,lance");
        QVERIFY(desk.import("formations.csv", Conflicts).contains("values of “wave” no longer match"));
    }

    void curvesRulesAndListsAreEdited()
    {
        Exported desk;
        desk.write("csv/progressions.csv", desk.read("csv/progressions.csv").toUtf8() + "drill,Health,0.5,400,0\n");
        desk.replace("csv/rules.csv", "pawn_price,300", "pawn_price,350");
        desk.replace("csv/units.csv", "sword,,,melee,100", "sword,,,melee,120");
        desk.write("csv/abilities.csv", "id,trigger,kind,amount\nbite,,burn,0.5\nbite,Kill,heal,\n");
        desk.write("csv/perks.csv", "id,ability,former_ids\nteeth,Bite,fangs; tusks\n");
        QCOMPARE(desk.import("csv"),
                 "add bite, add teeth, change drill.health, change rules.campaign.pawn_price, change sword.health");
        QCOMPARE(desk.pack().progressions.at("drill").health, Curve({{0, 100}, {0.5, 400, 0}, {1, 500}}));
        QCOMPARE(desk.pack().rules.campaign.pawnPrice, 350);
        QCOMPARE(desk.pack().abilities.at("bite").trigger, Trigger::Kill);
        QCOMPARE(desk.pack().abilities.at("bite").effects.at(1).kind, EffectKind::Heal);
        QCOMPARE(desk.pack().perks.at("teeth").formerIds, QStringList({"fangs", "tusks"}));
        QVERIFY(desk.notes.contains("row 5, column “health”: This has no effect"));
    }

    void levelsGoWhereTheirNumbersSay_data()
    {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QString>("campaign");
        const auto row = [](const QByteArray &rows, const QString &campaign) {
            QTest::newRow(rows) << QByteArray(rows).replace(' ', '\n') << campaign;
        };
        row("id,number l2,1", "one: l2 l1 | last: l3 l4 l5");
        row("id,number l3,2", "one: l1 l3 l2 | last: l4 l5");
        row("id,number l1,99", "one: l2 | last: l3 l4 l5 l1");
        row("id,number l5,1 l1,2 l2,3 l3,4 l4,5", "one: l5 l1 l2 | last: l3 l4");
        row("id,number l1,1 l3,2 l4,3 l5,4", "one: l1 l2 | last: l3 l4 l5");
        row("id,chapter l2,last", "one: l1 | last: l2 l3 l4 l5");
        row("id,number,chapter l2,,", "one: l1 | last: l3 l4 l5");
        row("id,formation,player_melee new,rat,sword", "one: l1 l2 | last: l3 l4 l5 new");
        row("id,number,formation,player_melee new,2,rat,sword", "one: l1 new l2 | last: l3 l4 l5");
        row("id,number,chapter,formation,player_melee new,,one,rat,sword", "one: l1 l2 new | last: l3 l4 l5");
        row("id,number l2,", "one: l1 l2 | last: l3 l4 l5");
        row("id,number l3,", "one: l1 l2 | last: l4 l5 l3");
        row("id,chapter l4,", "one: l1 l2 | last: l3 l4 l5");
        row("id,number l1,1 l3,3 l4,5 l5,4", "one: l1 l2 | last: l3 l5 l4");
        row("id,number,formation,player_melee l1,10,rat,sword l2,20,rat,sword l3,30,rat,sword new,15,rat,sword",
            "one: l1 new l2 | last: l3 l4 l5");
        row("id,number,chapter l2,1,last",
            "levels.csv: row 2, column “chapter”: The level’s number puts it in another chapter. Change or empty one of the two.");
        row("id,number l1,4 l2,4", "levels.csv: row 3, column “number”: Row 2 has the same. Change or delete one.");
        row("id,chapter l1,lost", "levels.csv: row 2, column “chapter”: There is no “lost” in chapters.");
    }

    void levelsGoWhereTheirNumbersSay()
    {
        QFETCH(QByteArray, rows);
        QFETCH(QString, campaign);
        SheetDesk desk(filesOf(smallPack()));
        desk.write("levels.csv", "id,formation,player_melee\nl4,rat,sword\nl5,rat,sword");
        QCOMPARE(desk.import("levels.csv"), "add l4, add l5");
        desk.write("levels.csv", rows);
        const QString outcome = desk.import("levels.csv", Conflicts);
        QCOMPARE(outcome.startsWith("levels.csv") ? outcome : desk.campaign(), campaign);
    }

    void staleNumbersDoNotUndoAMoveInTheEditor()
    {
        Exported desk;
        desk.set("chapters/one.json", "levels", QJsonArray{"l2", "l1"});
        desk.write("csv/levels.csv", desk.read("csv/levels.csv").toUtf8() + "l4,4,last,,rat,5,8,8,sword\n");
        QCOMPARE(desk.import("csv"), "add l4");
        QCOMPARE(desk.campaign(), "one: l2 l1 | last: l3 l4");
    }

    void theSheetsOrderHoldsWhateverHasShiftedThePacksNumbers()
    {
        Exported desk;
        desk.write("levels.csv", "id,number,chapter,formation,player_melee\nfirst,1,one,rat,sword");
        QCOMPARE(desk.import("levels.csv"), "add first");
        desk.replace("csv/levels.csv", "l1,1,", "l1,2,");
        desk.replace("csv/levels.csv", "l2,2,", "l2,1,");
        desk.write("csv/levels.csv", desk.read("csv/levels.csv").toUtf8() + "new,3,last,,rat,5,8,8,sword\n");
        QCOMPARE(desk.import("csv"), "change l2.number, add new");
        QCOMPARE(desk.campaign(), "one: first l2 l1 | last: new l3");
        QCOMPARE(desk.import("csv"), "");
    }

    void aChapterMovesWithItsLevels()
    {
        Exported desk;
        desk.replace("csv/chapters.csv", "one,,1,", "one,,9,");
        desk.replace("csv/levels.csv", "l2,2,", "l2,1,");
        QCOMPARE(desk.import("csv"), "change one.order, change l2.number");
        QCOMPARE(desk.campaign(), "last: l3 | one: l2 l1");
    }

    void anyNumberingIsObeyed()
    {
        SheetDesk desk(filesOf(smallPack()));
        QRandomGenerator random(6);
        QStringList ids{"l1", "l2", "l3"};
        for (int round = 0; round < 30; ++round) {
            ids.insert(random.bounded(ids.size() + 1), QString("n%1").arg(round));
            ids.move(random.bounded(ids.size()), random.bounded(ids.size()));
            QString text = "id,number,formation,player_melee\n";
            for (int number = 0; const QString &id : std::as_const(ids))
                text += QString("%1,%2,rat,sword\n").arg(id).arg(number += random.bounded(1, 2 + (round % 3)));
            desk.write("levels.csv", text.toUtf8());
            desk.import("levels.csv", Conflicts);
            QCOMPARE(sheets::idsInOrder(desk.pack(), sheets::layoutOf(Kind::Levels)), ids);
            QCOMPARE(stagesOf(desk.pack()).size(), ids.size());
        }
    }

    // Whatever the two sides do in turn, an import changes only a cell that was edited in the sheet since the last.
    void aStaleValueNeverOverwrites()
    {
        Exported desk;
        QRandomGenerator random(6);
        int inSheet = 20;
        int lastImported = 20;
        for (int step = 0; step < 300; ++step) {
            const int value = random.bounded(20, 23);
            const int before = int(desk.rat().health);
            if (const int action = random.bounded(3); action == 0) {
                desk.set("units/rat.json", "health", value);
            } else if (action == 1) {
                desk.setRatInSheet(std::exchange(inSheet, value), value);
            } else {
                const QString outcome = desk.import("csv");
                QCOMPARE(outcome.isEmpty(), inSheet == lastImported || inSheet == before);
                QCOMPARE(desk.rat().health, outcome.startsWith("change") ? inSheet : before);
                QVERIFY(!outcome.startsWith("change") || before == lastImported);
                lastImported = inSheet;
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestMerge)
#include "tst_merge.moc"
