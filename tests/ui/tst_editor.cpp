#include "editor/curves/curvecanvas.h"
#include "editor/formations/boardview.h"
#include "editor/formations/wavetimeline.h"
#include "editor/window/pages.h"
#include "game/campaign/camp.h"
#include "tests/support/designer.h"
#include "tests/support/packs.h"

#include <QApplication>
#include <QDockWidget>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QTableWidget>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

// Insert leaves the new record's id open for typing.
void add(const Designer &designer, const QString &page, const QString &id)
{
    designer.openPage(page);
    designer.keys(Qt::Key_Insert);
    designer.type(id);
    designer.keys(Qt::Key_Return);
}

int columnOf(const QTableView *table, const QString &title)
{
    int column = 0;
    while (column < table->model()->columnCount() && table->model()->headerData(column, Qt::Horizontal) != title)
        ++column;
    return column;
}

} // namespace

class TestEditor : public QObject {
    Q_OBJECT

private slots:
    void buildsACampaignFromNothing()
    {
        const QTemporaryDir home;
        Designer designer;
        designer.run("newEmpty");
        designer.openPage("Rules");
        designer.fill("campaign.max_rank", "5");
        designer.fill("title", "Kurt Seferi");

        add(designer, "Stat curves", "growth");
        designer.widget<Pages>()->currentWidget()->findChild<QMenu *>("presets")->actions().constFirst()->trigger();
        auto *canvas = designer.widget<CurveCanvas>();
        designer.dragOn(canvas, canvas->toScreen({1, 400}), canvas->toScreen({1, 300}));
        QCOMPARE(designer.pack().progressions.at("growth").health.back().value, 300);
        designer.fill("key-value", "500");
        auto *ranks = designer.widget<QTableWidget>("rankTable");
        QCOMPARE(ranks->item(2, 0)->data(Qt::EditRole), 300.0);

        add(designer, "Units", "hero");
        designer.fill("name", "Alp");
        designer.fill("progression", "growth");
        designer.fill("damage", "22.5");
        designer.fill("art", "janissary");
        QCOMPARE(designer.widget<QLabel>("Damage a second")->text(), "22.5");
        add(designer, "Units", "wolf");
        designer.fill("health", "12");
        designer.fill("damage", "1");

        add(designer, "Equipment", "axe");
        designer.fill("bonus_damage", "7");
        QCOMPARE(designer.widget<QLabel>("Damage")->text(), "29.5 (+7)");

        add(designer, "Formations", "pack");
        designer.clickCell(designer.widget<QListWidget>("unitPalette"), 1, 0);
        auto *board = designer.widget<BoardView>();
        designer.dragOn(board, board->rectOf({7, 2}).center(), board->rectOf({7, 4}).center());
        QCOMPARE(std::ranges::count(designer.pack().formations.at("pack").enemies, "wolf", &Placement::unit), 3);

        add(designer, "Levels", "den");
        designer.fill("gold_reward", "333");
        designer.fill("melee_limit", "2");
        QCOMPARE(designer.pack().levels.at("den").formation, "pack");
        QVERIFY(designer.document().live().problems().empty());
        QVERIFY(designer.window().isWindowModified());

        designer.keys(Qt::Key_F5);
        QTRY_VERIFY(designer.find("war"));
        QCOMPARE(designer.game().battle()->fullHealth(), QList({200, 36}));
        designer.click("war");
        designer.click("skip");
        QCOMPARE(designer.text("reward"), "+499"); // 333, and a quarter of it for each of two stars
        designer.press(Qt::Key_F5);
        QVERIFY(designer.widget<Pages>());
        QVERIFY(!QFile::exists(designer.dataDir() + "/saves"));

        designer.chooseFile(home.path());
        designer.keys(Qt::CTRL | Qt::Key_S);
        QVERIFY(!designer.window().isWindowModified());
        const PackFiles made = designer.document().live().files();
        designer.restart();
        designer.openEditor();
        emit qobject_cast<QMenu *>(designer.window().findChild<QMenu *>("recent")->parent())->aboutToShow();
        designer.run("recentPack");
        QCOMPARE(designer.document().live().files(), made);

        const Driver player(home.path());
        QCOMPARE(player.text("campaignTitle"), "Kurt Seferi");
        player.click("newGame");
        player.click("begin");
        player.click("buyLoot");
        player.clickOnceShown("loot/offer-0");
        QVERIFY(player.find("stash-axe"));
        player.click("toField");
        player.click("war");
        player.click("skip");
        QCOMPARE(player.text("reward"), "+499");
    }

    void tablesSortFilterAndEditManyRows()
    {
        Designer designer;
        auto *table = designer.widget<QTableView>("levels");
        const int gold = columnOf(table, "Gold reward");
        designer.clickCell(table, 1, gold);
        designer.clickCell(table, 3, gold, Qt::ShiftModifier);
        designer.type("99");
        designer.keys(Qt::Key_Return);
        QCOMPARE(std::ranges::count(designer.pack().levels, 99, &Level::goldReward), 3);
        QCOMPARE(designer.document().history().undoText(), "Change Gold reward of 3 records");

        designer.keys(Qt::ALT | Qt::Key_Up);
        QCOMPARE(stagesOf(designer.pack()).at(3).level->id, "gate-road");
        QCOMPARE(designer.selected().size(), 3);
        const std::unique_ptr<QMimeData> dragged(table->model()->mimeData({table->model()->index(3, 0)}));
        QVERIFY(table->model()->dropMimeData(dragged.get(), Qt::MoveAction, 30, 0, {}));
        QCOMPARE(stagesOf(designer.pack()).at(29).level->id, "gate-road");
        QCOMPARE(stagesOf(designer.pack()).at(29).chapter->id, "steppe");

        QHeaderView *header = table->horizontalHeader();
        for (int click = 0; click < 2; ++click)
            designer.clickOn(header->viewport(), QPointF(header->sectionViewportPosition(gold) + 20, 8));
        QCOMPARE(table->model()->index(0, 1).data(), "black-ejderhas-throne");
        designer.keys(Qt::CTRL | Qt::Key_F);
        designer.type("MILESTONE sipahi");
        QCOMPARE(table->model()->rowCount(), 0);
        designer.keys(Qt::CTRL | Qt::Key_A);
        designer.type("MİLESTONE");
        QCOMPARE(table->model()->rowCount(), 1);

        designer.goTo("ıtbarak");
        QCOMPARE(designer.selected(), QStringList{"units/itbarak.json"});
        designer.goTo("12");
        QCOMPARE(designer.selected(), QStringList{stagesOf(designer.pack()).at(11).level->file});
        for (int step = 0; step < 3; ++step)
            designer.keys(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!designer.document().isModified());
    }

    void halfTypedTextIsKeptAndGoesWhereItWasMeant()
    {
        const PackOnDisk disk(smallPack());
        Designer designer(disk.path());
        auto *table = designer.widget<QTableView>("levels");
        const auto typeInto = [&](const char *field, const QString &text) {
            designer.clickOn(designer.widget<QWidget>(field)->findChild<QLineEdit *>());
            designer.keys(Qt::Key_End);
            designer.type(text);
        };
        typeInto("name", "Kept");
        disk.set("equipment/cap.json", "sell_price", 1);
        QTRY_COMPARE(designer.pack().equipment.at("cap").sellPrice, 1);
        QCOMPARE(designer.pack().levels.at("l1").name, "Kept");

        typeInto("id", "x");
        designer.openPage("Units");
        QVERIFY(designer.pack().levels.find("l1x"));
        QCOMPARE(designer.selected(), QStringList{"units/bow.json"});
        designer.fill("id", "zzz");
        designer.keys(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(designer.selected(), QStringList{"units/bow.json"});

        designer.openPage("Levels");
        QCOMPARE(designer.selected(), QStringList{"levels/l1x.json"});
        designer.clickCell(table, 1, columnOf(table, "Melee pawn"));
        designer.type("lance");
        designer.run("save");
        QCOMPARE(loadPack(disk.path()).pack.levels.at("l2").playerMelee, "lance");
        designer.clickCell(table, 0, columnOf(table, "Gold reward"));
        designer.clickCell(table, 2, columnOf(table, "Gold reward"), Qt::ShiftModifier);
        designer.type("300");
        designer.keys(Qt::Key_Return);
        QCOMPARE(std::ranges::count(designer.pack().levels, 300, &Level::goldReward), 3);
    }

    void cutMovesALevelAndDeleteKeepsToItsWidget()
    {
        const PackOnDisk disk(smallPack());
        Designer designer(disk.path());
        auto *table = designer.widget<QTableView>("levels");
        designer.clickCell(table, 1, 1);
        designer.keys(Qt::CTRL | Qt::Key_X);
        designer.clickCell(table, 2, 1);
        designer.keys(Qt::CTRL | Qt::Key_V);
        QCOMPARE(designer.pack().chapters.at("last").levels, QStringList({"l3", "l2"}));
        QCOMPARE(designer.pack().equipment.at("helm").dropsFrom, "l2");
        designer.keys(Qt::CTRL | Qt::Key_V);
        QCOMPARE(designer.pack().levels.size(), 4);

        designer.openPage("Stat curves");
        designer.clickCell(designer.widget<QTableWidget>("rankTable"), 2, 0);
        designer.keys(Qt::Key_Delete);
        QCOMPARE(designer.pack().progressions.size(), 1);

        designer.openPage("Rules");
        auto *loot = designer.widget<QTableWidget>("loot");
        QCOMPARE(loot->item(1, 3)->text(), "42.9%");
        designer.clickCell(loot, 1, 1);
        designer.type("60");
        designer.keys(Qt::Key_Return);
        QCOMPARE(designer.pack().equipment.at("cap").lootWeight, 60);
        QCOMPARE(loot->item(1, 3)->text(), "60.0%");
    }

    void theBoardSelectsDragsMirrorsAndMakesWaves()
    {
        Designer designer;
        designer.goTo("hayloft 3");
        auto *board = designer.widget<BoardView>();
        const auto centre = [&](Cell cell) { return board->rectOf(cell).center(); };
        const auto enemies = [&] {
            QStringList all;
            for (const Placement &enemy : designer.pack().formations.at("fire-in-the-hayloft").enemies)
                all.append(QString("%1%2%3/%4").arg(enemy.unit[0]).arg(*enemy.column).arg(*enemy.row).arg(enemy.wave));
            all.sort();
            return all.join(' ');
        };
        designer.dragOn(board, centre({7, 7}), centre({7, 1}));
        designer.dragOn(board, centre({7, 2}), centre({5, 0}));
        QCOMPARE(enemies(), "c50/1 c53/1 i63/1");
        QCOMPARE(designer.document().history().count(), 1);
        designer.keys(Qt::Key_PageDown);
        QCOMPARE(enemies(), "c50/2 c53/2 i63/1");
        designer.keys(Qt::SHIFT | Qt::Key_Y);
        QCOMPARE(enemies(), "c50/2 c53/2 c54/2 c57/2 i63/1");
        designer.keys(Qt::CTRL | Qt::Key_X);
        auto *timeline = designer.widget<WaveTimeline>();
        designer.clickOn(timeline, timeline->rectOf(1).center());
        designer.keys(Qt::CTRL | Qt::Key_V);
        designer.keys(Qt::Key_Left);
        QCOMPARE(enemies(), "c40/1 c43/1 c54/2 c57/2 i63/1");
        designer.keys(Qt::Key_E);
        designer.clickOn(board, centre({6, 3}));
        QCOMPARE(enemies(), "c40/1 c43/1 c54/2 c57/2");
        designer.clickOn(board, centre({4, 0}));
        designer.dragOn(board, centre({4, 3}), centre({5, 4}));
        QCOMPARE(enemies(), "c54/2 c57/2");
        QCOMPARE(designer.pack().levels.size(), 250);
        designer.answer("Discard");
        QVERIFY(designer.window().close());
    }

    void showsEveryPageInBothLanguagesAndPalettes()
    {
        Designer designer;
        designer.goTo("aqueduct 7");
        designer.fill("strength", "1.5");
        designer.fill("strength", "2,25");
        designer.fill("gold_reward", "1.5");
        QCOMPARE(designer.document().history().count(), 1);
        designer.widget<QDockWidget>("problemsDock")->hide();
        for (const QString language : {"en", "tr"}) {
            designer.run("language-" + language);
            designer.run(language == "tr" ? "dark" : "light");
            QCOMPARE(designer.selected(), QStringList{"levels/aqueduct.json"});
            QVERIFY(designer.window().findChild<QDockWidget *>("problemsDock")->isHidden());
            for (int page = 0; page < designer.widget<Pages>()->count(); ++page) {
                designer.keys(designer.window().findChildren<QAction *>("page").at(page)->shortcut()[0]);
                QCOMPARE(designer.widget<Pages>()->currentIndex(), page);
                designer.shoot(QString("editor-%1-%2").arg(language).arg(page));
            }
            designer.keys(Qt::ALT | Qt::Key_1);
        }
        QVERIFY(QApplication::palette().color(QPalette::Window).lightness() < 80);
        QCOMPARE(designer.widget<Pages>()->tabText(0), "Seviyeler");
        for (const char *typed : {"2,25", "2.25"}) {
            designer.fill("strength", typed);
            QCOMPARE(designer.pack().levels.at("aqueduct").strength, 2.25);
            designer.keys(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(designer.pack().levels.at("aqueduct").strength, 1.5);
        }
    }
};

QTEST_MAIN(TestEditor)
#include "tst_editor.moc"
