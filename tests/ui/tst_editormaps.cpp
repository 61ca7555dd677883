#include "editor/behaviours/treeview.h"
#include "editor/lab/oddspanel.h"
#include "editor/maps/mapcanvas.h"
#include "editor/maps/mapeditor.h"
#include "tests/support/captain.h"
#include "tests/support/designer.h"

#include <QAction>
#include <QComboBox>
#include <QListWidget>
#include <QProgressBar>
#include <QSignalSpy>
#include <QSpinBox>

using namespace sefer;
using namespace sefer::testing;

namespace {

struct Surveyor : Designer {
    const Map &map() const { return *pack().maps.inFile(selected().constFirst()); }
    MapCanvas &canvas() const { return *widget<MapCanvas>(); }
    void touch(QPoint place) const { clickOn(canvas().viewport(), canvas().centreOf(place)); }
    void stroke(QPoint from, QPoint to) const
    {
        dragOn(canvas().viewport(), canvas().centreOf(from), canvas().centreOf(to));
    }
    void take(const char *tool) const { widget<MapEditor>()->findChild<QAction *>(tool)->trigger(); }

    void choose(const char *palette, const QString &id) const
    {
        auto *list = widget<QListWidget>(palette);
        clickCell(list, list->row(list->findItems(id, Qt::MatchExactly).constFirst()), 0);
    }

    void addMap(const QList<std::pair<const char *, int>> &answers)
    {
        openPage("Maps");
        onDialog([&](QDialog &dialog) {
            for (const auto &[name, value] : answers) {
                auto *field = dialog.findChild<QWidget *>(name);
                field->setProperty(qobject_cast<QSpinBox *>(field) ? "value" : "currentIndex", value);
            }
            shoot("new-map");
            dialog.accept();
        });
        keys(Qt::Key_Insert);
        QTRY_VERIFY(allAnswered() && !QApplication::activeModalWidget());
        keys(Qt::Key_Escape);
    }

    QString problems() const
    {
        QStringList messages;
        for (const Problem &problem : document().live().problems())
            messages.append(problem.message);
        return messages.join(' ');
    }
};

} // namespace

class TestEditorMaps : public QObject {
    Q_OBJECT

private slots:
    void altPicksATerrainWithTheSelectToolToo()
    {
        Surveyor designer;
        designer.addMap({{"columns", 10}, {"rows", 10}});
        const auto *palette = designer.widget<QListWidget>("terrainPalette");
        designer.choose("terrainPalette", "rock");
        designer.take("select");
        designer.clickOn(designer.canvas().viewport(), designer.canvas().centreOf({2, 2}), Qt::AltModifier);
        QCOMPARE(palette->currentItem()->text(), designer.map().legend.front().terrain);
    }

    void aSceneForTwoHumansIsBuiltAndPlayedToItsEnd()
    {
        Surveyor designer;
        designer.addMap({{"columns", 10}, {"rows", 10}, {"humans", 2}, {"computers", 0}});
        QCOMPARE(designer.problems(), "Player 1 has no units. Player 2 has no units.");
        designer.choose("terrainPalette", "rock");
        designer.stroke({4, 1}, {4, 3});
        designer.keys(Qt::Key_R);
        designer.stroke({5, 6}, {6, 7});
        designer.keys(Qt::Key_U);
        for (const int owner : {1, 2}) {
            designer.widget<QComboBox>("owner")->setCurrentIndex(owner);
            designer.choose("soldierPalette", "janissary");
            designer.stroke({5 * owner - 3, 4}, {5 * owner - 3, 5});
            designer.choose("soldierPalette", "archer");
            designer.touch({7 * owner - 6, 4});
        }
        QCOMPARE(designer.problems(), "");
        QCOMPARE(designer.map().rows.join(QString()).count('r'), 7);
        QCOMPARE(designer.map().units.size(), 6);
        designer.shoot("map-editor");

        designer.keys(Qt::Key_F5);
        const Captain captain{designer};
        captain.awaitTurn();
        QCOMPARE(captain.desk().position().grid().size(), QSize(10, 10));
        designer.click(captain.pointOf(captain.cell("2,4")));
        QVERIFY(captain.desk().prospect().reachable.contains(captain.cell("3,3"))
                && !captain.desk().prospect().reachable.contains(captain.cell("4,3")));
        designer.click(captain.pointOf(captain.cell("2,4")));
        const auto readRecap = [&](int turn) {
            QTRY_VERIFY(designer.find("recapSheet/line"));
            if (turn == 3)
                designer.look("recap");
            designer.clickOnceShown("closeRecap");
            QTRY_VERIFY(!designer.find("recapSheet"));
            captain.awaitTurn();
        };
        for (int turn = 0; !captain.match().outcome() && !QTest::currentTestFailed(); ++turn) {
            QCOMPARE(captain.desk().seat(), turn % 2);
            if (turn > 0)
                readRecap(turn);
            captain.playTurn();
            captain.awaitTurn();
        }
        QCOMPARE(captain.match().outcome().value().reason, "last_standing");
        QTRY_COMPARE(designer.text("status"), captain.match().verdict());
        designer.press(Qt::Key_F5);
        QTRY_VERIFY(!designer.game().isPlaytesting());
        QCOMPARE(designer.map().units.size(), 6);
        QVERIFY(!QFile::exists(designer.dataDir() + "/matches/tactics/match.jsonl"));
    }

    void anIslandsPlaceIsFlaggedUntilItCanBeReachedAndThenHasItsOdds()
    {
        Surveyor designer;
        designer.addMap({{"grid", 1}, {"outline", 1}, {"columns", 13}, {"rows", 9}, {"computers", 2}});
        designer.take("soldier");
        designer.choose("soldierPalette", "janissary");
        for (const auto &[owner, place] : {std::pair(1, QPoint(1, 4)), {2, {6, 1}}, {3, {11, 4}}}) {
            designer.widget<QComboBox>("owner")->setCurrentIndex(owner);
            designer.touch(place);
        }
        designer.clickOn(designer.widget<QWidget>("removePlayer1"));
        QVERIFY((designer.map().units == std::vector<MapUnit>{{"janissary", 1, 1, 4}, {"janissary", 2, 11, 4}}));

        designer.take("brush");
        designer.choose("terrainPalette", "water");
        designer.widget<QSpinBox>("brushSize")->setValue(3);
        designer.touch({6, 4});
        designer.widget<QSpinBox>("brushSize")->setValue(1);
        designer.choose("terrainPalette", "hill");
        designer.touch({6, 4});
        designer.keys(Qt::Key_P);
        designer.keys(Qt::Key_Space);
        designer.fill("hold_rounds", "2");
        QCOMPARE(designer.problems(), "No unit of team 1 can reach this place.");
        designer.choose("terrainPalette", "bridge");
        designer.stroke({4, 4}, {5, 4});
        QCOMPARE(designer.problems(), "");
        QSignalSpy reckoned(designer.widget<OddsPanel>(), &OddsPanel::reckoned);
        QVERIFY(reckoned.wait(60'000));
        QVERIFY2(designer.widget<QProgressBar>("odds1")->value() > designer.widget<QProgressBar>("odds2")->value(),
                 "the bridge is on its side");
        designer.shoot("map-odds");
        designer.keys(Qt::CTRL | Qt::Key_Z);
        QVERIFY(designer.problems().contains("can reach this place"));
        QCOMPARE(designer.canvas().draft().terrainAt({4, 4})->id, "water");
    }

    void aTreeIsShapedAndItsPlaytestShowsThePathAndTheHeat()
    {
        Surveyor designer;
        designer.openPage("Behaviours");
        designer.run("add");
        designer.keys(Qt::Key_Escape);
        auto *tree = designer.widget<TreeView>();
        const auto nodes = [&] { return designer.pack().behaviours.inFile(designer.selected().constFirst())->nodes; };
        designer.clickCell(tree, 0, 0);
        designer.run("add-debug");
        designer.fill("node.note", "first of all");
        tree->setFocus();
        for (int step = 0; step < 3; ++step)
            designer.keys(Qt::CTRL | Qt::Key_Up);
        QCOMPARE(nodes()[1].note, "first of all");
        for (int step = 0; step < 7; ++step)
            designer.keys(Qt::Key_Down);
        designer.fill("node.dealt", "2.5");
        designer.shoot("tree-editor");
        QCOMPARE(nodes()[8].dealt, 2.5);
        QCOMPARE(designer.problems(), "");

        designer.keys(Qt::Key_F5);
        const Captain captain{designer};
        captain.awaitTurn();
        designer.click("endTurn");
        QTRY_VERIFY(designer.widget<QListWidget>("decisions")->count() > 0);
        captain.awaitTurn();
        designer.clickCell(designer.widget<QListWidget>("decisions"), 0, 0);
        const QTreeWidgetItem *root = designer.widget<TreeView>("tracedTree")->topLevelItem(0);
        QCOMPARE(root->child(0)->text(0) + root->child(0)->text(1), "✓ Debug note“first of all”");
        QVERIFY(root->child(1)->child(0)->child(0)->child(0)->text(0).startsWith("✗ Health below"));
        QVERIFY(root->child(1)->child(0)->child(0)->child(1)->isDisabled());
        const QHash<int, double> heat = captain.desk().heat();
        QVERIFY(heat.size() > 5);
        QVERIFY(heat[captain.desk().heatChoice()] > std::ranges::max(heat.values()) - 0.01);
        designer.shoot("tree-playtest");
        designer.widget<QComboBox>("evaluator")->setCurrentIndex(3);
        QVERIFY(captain.desk().heat().size() == heat.size() && captain.desk().heat() != heat);

        designer.keys(Qt::CTRL | Qt::Key_2);
        designer.openPage("Levels");
        designer.keys(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
        QTRY_VERIFY(designer.find("war") && designer.widget<QWidget>("timeScale"));
    }
};

QTEST_MAIN(TestEditorMaps)
#include "tst_editormaps.moc"
