#include "editor/window/pages.h"
#include "tests/support/designer.h"
#include "tests/support/packs.h"
#include "tests/support/proofreader.h"
#include "tests/support/sheets.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;

class TestEditorTexts : public QObject {
    Q_OBJECT

private slots:
    // A new page is walked by itself; a new dialog must be added here.
    void everyPageAndDialogIsTranslatedAndFits()
    {
        const SheetDesk desk({});
        desk.write("units.csv", "id,health,notes\narcher,1,x\nalp,5,");
        const PackOnDisk disk(firstChapters(1));
        Designer designer(disk.path());
        designer.game().preferences()->setLanguage("pseudo");
        designer.restart();
        designer.resize({1600, 900});
        designer.openEditor();
        Proofreader reader(designer.pack(), true,
                           {disk.path(), desk.path("units.csv"), "units.csv", "notes", "alp", "archer-2", "UTF-8",
                            "UTF-16", "windows-"});
        reader.allowTextOf(designer.pack());
        QStringList faults;
        const auto read = [&](const QWidget &widget, const QString &name) {
            QTest::qWait(250);
            designer.shoot("pseudo-" + name);
            faults += reader.faultsIn(widget);
        };
        auto *pages = designer.widget<Pages>();
        for (int page = 0; page < pages->count(); ++page) {
            pages->setCurrentIndex(page);
            read(designer.window(), QString("page-%1").arg(page));
        }
        QTRY_VERIFY_WITH_TIMEOUT(designer.widget<QPushButton>("saveReport")->isEnabled(), 60'000);
        read(designer.window(), "lab");

        pages->select({"units/archer.json"});
        for (const QString command :
             {"findUses", "delete", "generate", "tune", "search", "chooseArmy", "link", "importSheet", "newEmpty"}) {
            if (command == "importSheet")
                designer.chooseFile(desk.path("units.csv"));
            if (command == "newEmpty")
                designer.run("duplicate");
            if (command != "findUses") {
                designer.onDialog([&, command](QDialog &dialog) {
                    read(dialog, command);
                    dialog.reject();
                });
            }
            designer.run(command);
            QTRY_VERIFY(designer.allAnswered() && !QApplication::activeModalWidget());
        }
        read(designer.window(), "uses");
        designer.keys(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
        read(*designer.widget<QDockWidget>("debugDock"), "debug");
        QCOMPARE(Proofreader::report(faults), 0);
    }

    void languagesStandSideBySideWithWhatTheyLack()
    {
        Pack pack = smallPack();
        edit(pack.units, "bow").name = "Bow";
        edit(pack.units, "rat").name = "Rat";
        const PackOnDisk disk(pack);
        Designer designer(disk.path());
        designer.openPage("Languages");
        designer.onDialog([](QDialog &dialog) {
            QCOMPARE(dialog.findChild<QComboBox *>()->currentText(), "Turkish · tr");
            dialog.accept();
        });
        designer.clickOn(designer.widget<QPushButton>("addLanguage"));
        auto *texts = designer.widget<QTableView>("texts");
        const auto heading = [&] { return texts->model()->headerData(2, Qt::Horizontal).toString(); };
        QCOMPARE(heading(), "Türkçe (missing: 3, outdated: 0)");
        designer.clickCell(texts, 2, 2);
        designer.keys(Qt::Key_F2);
        designer.type("Fare");
        designer.keys(Qt::Key_Return);
        QCOMPARE(designer.pack().translations["tr"], Translations({{{"units", "Rat"}, "Fare"}}));

        designer.widget<Pages>()->select({"units/rat.json"});
        designer.fill("name", "Giant rat");
        designer.keys(Qt::CTRL | Qt::Key_T);
        QCOMPARE(heading(), "Türkçe (missing: 2, outdated: 1)");
        QVERIFY(texts->model()->index(2, 2).data(Qt::ToolTipRole).toString().contains("“Rat”"));
        designer.shoot("editor-languages");
        designer.clickCell(texts, 2, 2);
        designer.keys(Qt::CTRL | Qt::Key_Return);
        designer.clickOn(designer.widget<QCheckBox>("onlyWanting"), QPoint(8, 10));
        QVERIFY(texts->isRowHidden(2) && !texts->isRowHidden(1));
        designer.keys(Qt::CTRL | Qt::Key_S);
        QCOMPARE(loadPack(disk.path()).pack.translations["tr"], Translations({{{"units", "Giant rat"}, "Fare"}}));
    }
};

QTEST_MAIN(TestEditorTexts)
#include "tst_editortexts.moc"
