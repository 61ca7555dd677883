#include "tests/support/designer.h"
#include "tests/support/packs.h"
#include "tests/support/saves.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;

class TestEditorLab : public QObject {
    Q_OBJECT

private slots:
    void theWinRateFollowsEditsAndTheLabLeadsToFlaws()
    {
        Designer designer;
        designer.goTo("frozen 15");
        auto *heading = designer.widget<QLabel>("winRateHeading");
        QTRY_VERIFY_WITH_TIMEOUT(heading->text().startsWith("Level 15") && heading->text().endsWith("won"), 30'000);
        QVERIFY(heading->text() != "Level 15: 0% won");
        designer.shoot("editor-win-rate");
        designer.fill("strength", "4");
        QTRY_COMPARE_WITH_TIMEOUT(heading->text(), "Level 15: 0% won", 30'000);

        designer.clickOn(designer.widget<QPushButton>("worst"));
        QTRY_VERIFY(designer.find("war"));
        QVERIFY(designer.profile().pawns.size() > 5 && designer.profile().pawn(1)->cell);
        designer.press(Qt::Key_F5);

        designer.openPage("Lab");
        auto *findings = designer.widget<QListWidget>("findings");
        QTRY_COMPARE_WITH_TIMEOUT(findings->count(), 2, 60'000);
        QCOMPARE(designer.widget<QLabel>("labSummary")->text(), "0 of 20 runs finished the campaign.");
        const QTemporaryDir home;
        designer.chooseFile(home.filePath("report.html"));
        designer.clickOn(designer.widget<QPushButton>("saveReport"));
        QVERIFY(contentsOf(home.path())["report.html"].contains("Level 15 stops 20"));
        designer.shoot("editor-lab");
        designer.clickCell(findings, 0, 0);
        QCOMPARE(designer.selected(), QStringList{"levels/frozen-fall.json"});
    }
};

QTEST_MAIN(TestEditorLab)
#include "tst_editorlab.moc"
