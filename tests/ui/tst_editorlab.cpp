#include "tests/support/designer.h"
#include "tests/support/packs.h"
#include "tests/support/saves.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTableView>
#include <QTest>
#include <QToolButton>

using namespace sefer;
using namespace sefer::testing;

class TestEditorLab : public QObject {
    Q_OBJECT

private slots:
    void theWinRateFollowsEditsAndTheLabLeadsToFlaws()
    {
        const PackOnDisk disk(firstChapters(1));
        Designer designer(disk.path());
        designer.goTo("silent 15");
        auto *heading = designer.widget<QLabel>("winRateHeading");
        QTRY_VERIFY_WITH_TIMEOUT(heading->text().startsWith("Level 15") && heading->text().endsWith("won"), 30'000);
        QVERIFY(heading->text() != "Level 15: 0% won");
        designer.shoot("editor-win-rate");
        designer.fill("strength", "60");
        QTRY_COMPARE_WITH_TIMEOUT(heading->text(), "Level 15: 0% won", 30'000);

        designer.clickOn(designer.widget<QPushButton>("worst"));
        QTRY_VERIFY(designer.find("war"));
        QVERIFY(designer.profile().pawns.size() > 5 && designer.profile().pawn(1)->cell);
        designer.press(Qt::Key_F5);

        designer.openPage("Lab");
        auto *findings = designer.widget<QListWidget>("findings");
        QTRY_VERIFY_WITH_TIMEOUT(designer.widget<QPushButton>("saveReport")->isEnabled(), 120'000);
        QCOMPARE(designer.widget<QLabel>("labSummary")->text(),
                 "0 of 20 runs finished the campaign. The faint lines are those of the last save.");
        const QTemporaryDir home;
        designer.chooseFile(home.filePath("report.html"));
        designer.clickOn(designer.widget<QPushButton>("saveReport"));
        QVERIFY(contentsOf(home.path())["report.html"].contains("Level 15 stops 20"));
        designer.shoot("editor-lab");
        designer.clickCell(findings, 0, 0);
        QCOMPARE(designer.selected(), QStringList{"levels/silent-mill.json"});
    }

    void theGeneratorAndTheTunerPreviewAndUndoInOneStep()
    {
        const PackOnDisk disk(firstChapters(1));
        Designer designer(disk.path());
        const PackFiles before = designer.document().live().files();
        designer.onDialog([&](QDialog &) {
            designer.fill("plan.levels", "16");
            QTRY_COMPARE(designer.widget<QListWidget>("previewLines")->count(), 16);
            QVERIFY(designer.widget<QLabel>("previewSummary")
                        ->text()
                        .contains("5 made anew, 9 removed, and 11 left alone"));
            designer.fill("plan.pawns", "janissary, nobody");
            QTRY_VERIFY(designer.widget<QLabel>("previewSummary")->text().contains("“nobody”"));
            QVERIFY(!designer.widget<QPushButton>("apply")->isEnabled());
            designer.fill("plan.pawns", "janissary, archer");
            QTRY_VERIFY(designer.widget<QPushButton>("apply")->isEnabled());
            QCOMPARE(designer.document().live().files(), before);
            designer.clickOn(designer.widget<QPushButton>("apply"));
        });
        designer.run("generate");
        QTRY_VERIFY(designer.document().isModified());
        QCOMPARE(stagesOf(designer.pack()).size(), 16);
        const PackFiles generated = designer.document().live().files();

        designer.onDialog([&](QDialog &) {
            auto *tune = designer.widget<QPushButton>("runTuner");
            designer.clickOn(tune);
            QTRY_VERIFY_WITH_TIMEOUT(designer.widget<QPushButton>("apply")->isEnabled(), 60'000);
            QVERIFY(designer.widget<QLabel>("previewSummary")->text().endsWith("of 16 levels meet the curve."));
            designer.clickOn(designer.widget<QPushButton>("apply"));
        });
        designer.run("tune");
        QTRY_COMPARE(designer.document().history().count(), 2);
        const QStringList changed = changesBetween(generated, designer.document().live().files()).keys();
        QCOMPARE(changed.filter("levels/").size(), 5);
        QCOMPARE(changed.size(), 5);
        designer.run("undo");
        QCOMPARE(designer.document().live().files(), generated);
        designer.run("undo");
        QCOMPARE(designer.document().live().files(), before);
    }

    void anAbilityIsBuiltFromItsParts()
    {
        const PackOnDisk disk(smallPack());
        Designer designer(disk.path());
        designer.openPage("Abilities");
        designer.run("add");
        designer.fill("every", "3");
        designer.clickOn(designer.widget<QPushButton>("addEffect"));
        designer.fill("effects[1].amount", "2.5");
        designer.clickOn(designer.widget<QToolButton>("removeEffect0"));
        QCOMPARE(designer.widget<QLabel>("abilityRule")->text(),
                 "Acts every 3 hits. Affects the target. Deals 250% damage.");
        designer.openPage("Units");
        designer.clickCell(designer.widget<QTableView>("units"), 2, 0);
        designer.fill("abilities", "ability");
        QCOMPARE(statsOf(designer.pack(), {"rat"}).abilities.at(0)->every, 3);
        QVERIFY(designer.document().live().problems().empty());
    }
};

QTEST_MAIN(TestEditorLab)
#include "tst_editorlab.moc"
