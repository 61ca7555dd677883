#include "editor/window/pages.h"
#include "game/sheets/link.h"
#include "tests/support/designer.h"
#include "tests/support/packs.h"
#include "tests/support/sheets.h"
#include "tests/support/standin.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QTableWidget>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

void waitForSummary(QDialog &dialog, const QString &summary)
{
    QTRY_COMPARE(dialog.findChild<QLabel *>("importSummary")->text(), summary);
}

void apply(QDialog &dialog)
{
    QTRY_VERIFY(dialog.findChild<QPushButton *>("apply")->isEnabled());
    QTest::keyClick(&dialog, Qt::Key_Return);
}

void finish(const Designer &designer)
{
    QTRY_VERIFY_WITH_TIMEOUT(designer.allAnswered() && !QApplication::activeModalWidget(), 20'000);
}

int columnOf(const QTableView *view, const QString &title)
{
    int column = 0;
    while (column < view->model()->columnCount() && view->model()->headerData(column, Qt::Horizontal) != title)
        ++column;
    return column;
}

void paste(const Designer &designer, const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    designer.keys(Qt::CTRL | Qt::Key_V);
}

} // namespace

class TestEditorSheets : public QObject {
    Q_OBJECT

private slots:
    void anImportIsPreviewedAndIsOneStep()
    {
        const PackOnDisk disk(smallPack());
        const SheetDesk desk({});
        Designer designer(disk.path());
        QVERIFY(QDir().mkdir(desk.path("csv")));
        designer.chooseFile(desk.path("csv"));
        designer.run("exportCsv");
        finish(designer);
        desk.replace("csv/units.csv", "melee,20,2,", "melee,25.5,3,");
        desk.replace("csv/equipment.csv", "\ncap,", "\nhat,");
        desk.write("csv/ideas.csv", "more rats");
        designer.widget<Pages>()->select({"units/rat.json"});
        designer.fill("health", "30");
        const PackFiles before = designer.document().live().files();

        designer.chooseFile(desk.path("csv"));
        designer.onDialog([&](QDialog &dialog) {
            waitForSummary(dialog, "1 record will be added. 1 value will change. In 1 conflict the pack wins. Tick one "
                                   "to take the sheet’s side.");
            designer.shoot("editor-import");
            auto *table = dialog.findChild<QTableView *>();
            QCOMPARE(table->model()->index(0, 4).data(), "30");
            QCOMPARE(table->model()->index(0, 5).data(), "25.5");
            designer.clickOn(table->viewport(), QPoint(10, table->rowHeight(0) / 2));
            designer.clickOn(dialog.findChild<QCheckBox *>("takeRemovals"), QPoint(8, 8));
            waitForSummary(dialog, "1 record will be added. 2 values will change. 1 record will be removed.");
            apply(dialog);
        });
        designer.run("importFolder");
        finish(designer);
        QCOMPARE(designer.pack().units.at("rat").health, 25.5);
        QVERIFY(designer.pack().equipment.find("hat") && !designer.pack().equipment.find("cap"));
        designer.run("undo");
        QCOMPARE(designer.document().live().files(), before);

        designer.chooseFile(desk.path("csv"));
        designer.answer("Cancel");
        designer.run("exportCsv");
        finish(designer);
        QVERIFY(desk.read("csv/units.csv").contains("25.5"));
    }

    void aFileInAnotherEncodingIsReadOnceThatIsChosen()
    {
        const SheetDesk desk({});
        desk.write("units.csv", "id;name\nalp;I\xFE\xFDk");
        Designer designer;
        designer.chooseFile(desk.path("units.csv"));
        designer.onDialog([&](QDialog &dialog) {
            waitForSummary(dialog, "Nothing can be imported until this is mended.");
            QVERIFY(dialog.findChild<QListWidget *>()->item(0)->text().startsWith("units.csv: It is not UTF-8"));
            QVERIFY(!dialog.findChild<QPushButton *>("apply")->isEnabled());
            designer.shoot("editor-import-error");
            dialog.findChild<QComboBox *>("encoding")->setCurrentText("windows-1254");
            apply(dialog);
        });
        designer.keys(Qt::CTRL | Qt::Key_I);
        finish(designer);
        QCOMPARE(designer.pack().units.at("alp").name, "Işık");
    }

    void aLinkedSheetIsRememberedAndSynced()
    {
        const PackOnDisk disk(smallPack());
        const SheetDesk desk({});
        SheetsStandIn google;
        Designer designer(disk.path());
        designer.chooseFile(desk.path("book"));
        designer.run("exportWorkbook");
        finish(designer);
        google.workbook = readFile(desk.path("book.xlsx"), sheets::maxSheetBytes).value();
        designer.onDialog([&](QDialog &dialog) {
            designer.type(google.link());
            dialog.accept();
        });
        designer.onDialog(apply);
        designer.run("sync");
        finish(designer);
        designer.run("save");
        QVERIFY(!sheets::linkOf(readPack(disk.path()).files).isEmpty());

        google.mood = SheetsStandIn::Mood::Private;
        designer.onDialog([](QDialog &dialog) {
            waitForSummary(dialog, "Nothing can be imported until this is mended.");
            QVERIFY(dialog.findChild<QListWidget *>()->item(0)->text().contains("The sheet is private"));
            dialog.reject();
        });
        designer.run("sync");
        finish(designer);
        designer.run("unlink");
        QCOMPARE(sheets::linkOf(designer.document().live().files()), "");
    }

    void cellsArePastedIntoRecordTables()
    {
        const PackOnDisk disk(smallPack());
        Designer designer(disk.path());
        designer.openPage("Units");
        auto *units = designer.widget<QTableView>("units");
        designer.clickCell(units, 1, columnOf(units, "Health"));
        paste(designer, "1.250\t22,5\r\n80\t3\r\n");
        QCOMPARE(designer.pack().units.at("lance").health, 1250);
        QCOMPARE(designer.pack().units.at("rat").damage, 3);
        QCOMPARE(designer.document().history().count(), 1);

        designer.clickCell(units, 2, columnOf(units, "Damage"), Qt::ShiftModifier);
        paste(designer, "7\n");
        QCOMPARE(designer.pack().units.at("lance").damage, 7);
        QCOMPARE(designer.pack().units.at("rat").damage, 7);
        paste(designer, "Damage\tID\tname\n9\tcat\t5\" claws\n");
        QCOMPARE(designer.pack().units.at("cat").name, "5\" claws");

        designer.onDialog([](QDialog &dialog) {
            QVERIFY(qobject_cast<QMessageBox *>(&dialog)->informativeText().contains("row 2, column “damage”"));
            dialog.reject();
        });
        designer.clickCell(units, 0, columnOf(units, "Damage"));
        paste(designer, "1\nmany\n");
        finish(designer);
        QCOMPARE(designer.document().history().count(), 3);
    }

    void cellsArePastedIntoTheRankAndLootTables()
    {
        const PackOnDisk disk(smallPack());
        Designer designer(disk.path());
        designer.openPage("Stat curves");
        designer.clickCell(designer.widget<QTableWidget>("rankTable"), 1, 0);
        paste(designer, "150,5\n1.250\n");
        QCOMPARE(evaluate(designer.pack().progressions.at("drill").health, 0.25), 150.5);
        QCOMPARE(evaluate(designer.pack().progressions.at("drill").health, 0.5), 1250);
        designer.openPage("Rules");
        designer.clickCell(designer.widget<QTableWidget>("loot"), 0, 1);
        paste(designer, "1\n2\n");
        QCOMPARE(designer.pack().equipment.at("cap").lootWeight, 2);
        QCOMPARE(designer.document().history().count(), 2);
    }
};

QTEST_MAIN(TestEditorSheets)
#include "tst_editorsheets.moc"
