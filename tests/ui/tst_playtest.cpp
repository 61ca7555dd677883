#include "editor/document/values.h"
#include "game/campaign/camp.h"
#include "tests/support/designer.h"
#include "tests/support/packs.h"
#include "tests/support/saves.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;

class TestPlaytest : public QObject {
    Q_OBJECT

private slots:
    void aPlaytestHasItsToolsAndLeavesTheRealProfileAlone()
    {
        Designer designer;
        designer.keys(Qt::CTRL | Qt::Key_1);
        designer.resume(newProfile(builtInPack(), "Real", 1));
        const Profile real = designer.profile();
        const auto saves = contentsOf(designer.dataDir() + "/saves");
        designer.openEditor();
        designer.goTo("lair 50");
        designer.onDialog([&](QDialog &dialog) {
            dialog.findChild<QSpinBox *>()->setValue(9);
            dialog.accept();
        });
        designer.run("chooseArmy");
        designer.keys(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
        QTRY_VERIFY(designer.find("war"));
        BattleFlow &flow = *designer.game().battle();
        QCOMPARE(flow.level().number, 50);
        QCOMPARE(designer.profile().pawn(1)->rank, 9);

        const auto push = [&](const char *name) { designer.clickOn(designer.widget<QPushButton>(name)); };
        const auto tick = [&](const char *name) { designer.clickOn(designer.widget<QCheckBox>(name), QPointF(8, 8)); };
        push("randomGear");
        QVERIFY(!designer.profile().pawn(8)->wornIn(Slot::Shield).isNone());
        push("clearGear");
        QVERIFY(designer.profile().pawn(8)->gear == Gear());
        push("addGold");
        QCOMPARE(designer.profile().gold, 1500);
        push("resetGold");
        QCOMPARE(designer.profile().gold, 500);
        push("next");
        QCOMPARE(flow.level().number, 51);
        push("previous");
        for (int step = 0; step < 3; ++step)
            push("step");
        QCOMPARE(flow.playback()->battle()->ticks(), 3);
        const QImage plain = designer.look("plain");
        for (const char *overlay : {"grid", "bodies", "ranges", "targets", "states"})
            tick(overlay);
        QVERIFY(designer.look("overlays") != plain);
        designer.shoot("editor-debug");
        for (const char *overlay : {"grid", "ranges", "states"})
            tick(overlay);

        designer.fill("spawnCount", "2000");
        push("spawn");
        QCOMPARE(designer.widget<QLabel>("counts")->text(),
                 QString("2,008 against %L1")
                     .arg(2000 + arrivalsOf(builtInPack(), builtInPack().formations.at("lair-of-tepegoz")).size()));
        QVERIFY(flow.cells().width() > 60);
        QTRY_VERIFY_WITH_TIMEOUT(flow.playback()->battle()->ticks() > 5, 60'000);
        designer.shoot("editor-crowd");
        push("clear");
        QCOMPARE(flow.cells(), QSizeF(8, 8));
        tick("autoStart");
        designer.fill("level", "1");
        QTRY_COMPARE(flow.phase(), BattleFlow::Phase::Fighting);
        designer.click("skip");

        designer.press(Qt::Key_F5);
        designer.keys(Qt::CTRL | Qt::Key_1);
        QTRY_VERIFY(designer.find("toField"));
        QVERIFY(designer.profile() == real);
        QCOMPARE(contentsOf(designer.dataDir() + "/saves"), saves);
    }
};

QTEST_MAIN(TestPlaytest)
#include "tst_playtest.moc"
