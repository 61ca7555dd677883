#include "editor/curves/curvecanvas.h"
#include "editor/document/values.h"
#include "editor/formations/boardview.h"
#include "editor/formations/wavetimeline.h"
#include "editor/window/pages.h"
#include "editor/window/placelist.h"
#include "game/campaign/camp.h"
#include "tests/support/designer.h"
#include "tests/support/packs.h"
#include "tests/support/saves.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QQuickView>
#include <QSpinBox>
#include <QTableWidget>
#include <QTest>
#include <QToolButton>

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

QStringList selected(const Designer &designer)
{
    return designer.widget<EditorWindow>()->selectedFiles();
}

void goTo(Designer &designer, const QString &text)
{
    designer.onDialog([&designer, text](QDialog &dialog) {
        designer.type(text);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
    });
    designer.keys(Qt::CTRL | Qt::Key_P);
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
        QCOMPARE(designer.text("reward"), "+333");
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
        player.click("takeLoot");
        QVERIFY(player.find("stash-axe"));
        player.click("toField");
        player.click("war");
        player.click("skip");
        QCOMPARE(player.text("reward"), "+333");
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
        QCOMPARE(selected(designer).size(), 3);
        const std::unique_ptr<QMimeData> dragged(table->model()->mimeData({table->model()->index(3, 0)}));
        QVERIFY(table->model()->dropMimeData(dragged.get(), Qt::MoveAction, 15, 0, {}));
        QCOMPARE(stagesOf(designer.pack()).at(14).level->id, "gate-road");
        QCOMPARE(stagesOf(designer.pack()).at(14).chapter->id, "kaz-dagi");

        QHeaderView *header = table->horizontalHeader();
        for (int click = 0; click < 2; ++click)
            designer.clickOn(header->viewport(), QPointF(header->sectionViewportPosition(gold) + 20, 8));
        QCOMPARE(table->model()->index(0, 1).data(), "burning-peak");
        designer.keys(Qt::CTRL | Qt::Key_F);
        designer.type("GIANT sipahi");
        QCOMPARE(table->model()->rowCount(), 0);
        designer.keys(Qt::CTRL | Qt::Key_A);
        designer.type("GİANT");
        QCOMPARE(table->model()->rowCount(), 2);

        goTo(designer, "ıtbarak");
        QCOMPARE(selected(designer), QStringList{"units/itbarak.json"});
        goTo(designer, "12");
        QCOMPARE(selected(designer), QStringList{stagesOf(designer.pack()).at(11).level->file});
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
        QCOMPARE(selected(designer), QStringList{"units/bow.json"});
        designer.fill("id", "zzz");
        designer.keys(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(selected(designer), QStringList{"units/bow.json"});

        designer.openPage("Levels");
        QCOMPARE(selected(designer), QStringList{"levels/l1x.json"});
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
        goTo(designer, "hayloft 3");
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
        QCOMPARE(designer.pack().levels.size(), 30);
        designer.answer("Discard");
        QVERIFY(designer.window().close());
    }

    void aBrokenPackOpensAndIsMendedFromItsProblems()
    {
        const PackOnDisk disk(smallPack());
        disk.set("units/rat.json", "radius", 99);
        disk.set("units/rat.json", "helth", 5);
        disk.set("rules.json", "campaign", QJsonObject{{"pawn_price", "free"}});
        disk.write("units/bow.json", "{ <b>half written");
        Designer designer(disk.path());
        auto *problems = designer.widget<PlaceList>("problems");
        QCOMPARE(problems->model()->rowCount(), 4);
        designer.keys(Qt::Key_F5);
        QVERIFY(!designer.game().isPlaytesting());
        QVERIFY(designer.widget<QWidget>("campaign.pawn_price")->isAncestorOf(QApplication::focusWidget()));
        designer.fill("campaign.pawn_price", "300");

        designer.clickCell(problems, 1, 2);
        QVERIFY(designer.widget<QWidget>("radius")->isAncestorOf(QApplication::focusWidget()));
        designer.shoot("editor-problems");
        designer.fill("radius", "1");
        designer.clickOn(designer.widget<QWidget>("inspector")->findChild<QPushButton *>());
        QCOMPARE(problems->model()->rowCount(), 1);
        designer.keys(Qt::CTRL | Qt::Key_S);
        QCOMPARE(disk.read("units/bow.json"), "{ <b>half written");
        disk.write("units/bow.json", "{\"id\": \"bow\", \"kind\": \"ranged\"}");
        QTRY_COMPARE(problems->model()->rowCount(), 0);
    }

    void asksAboutUsesClashesAndFailedSaves()
    {
        const PackOnDisk disk(smallPack());
        Designer designer(disk.path());
        goTo(designer, "sword");
        designer.run("findUses");
        QCOMPARE(designer.widget<PlaceList>("uses")->model()->rowCount(), 2);
        designer.onDialog([](QDialog &dialog) {
            QCOMPARE(dialog.findChild<PlaceList *>()->model()->rowCount(), 2);
            dialog.findChild<QComboBox *>()->setCurrentText("lance");
            dialog.accept();
        });
        designer.keys(Qt::Key_Delete);
        QCOMPARE(designer.pack().levels.at("l1").playerMelee, "lance");

        designer.answer("Keep mine");
        disk.set("levels/l1.json", "gold_reward", 1);
        QTRY_VERIFY(designer.allAnswered());
        QCOMPARE(designer.pack().levels.at("l1").goldReward, 100);
        designer.answer("Cancel");
        QVERIFY(!designer.window().close());

        const QTemporaryDir elsewhere;
        std::optional<FullDisk> full(50);
        designer.onDialog([&](QDialog &dialog) {
            full.reset();
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        designer.chooseFile(elsewhere.path());
        designer.run("save");
        QTRY_COMPARE(designer.document().folder(), elsewhere.path());
        QVERIFY(!loadPack(elsewhere.path()).pack.units.find("sword"));
    }

    void offersTheWorkThatACrashLeft()
    {
        Designer designer;
        designer.fill("gold_reward", "4321");
        const QString root = designer.dataDir() + "/recovery";
        QTRY_VERIFY(contentsOf(root).keys().value(0).endsWith("/work"));
        const QByteArray work = contentsOf(root).first();
        designer.answer("Discard");
        designer.restart();
        QVERIFY(writeFile(root + "/crashed/work", work));

        designer.answer("Recover");
        designer.openEditor();
        QTRY_COMPARE(designer.pack().levels.at("gate-road").goldReward, 4321);
        QVERIFY(designer.document().isModified() && !QFile::exists(root + "/crashed"));
    }

    void aPictureIsImportedAndReloadedWhenItChanges()
    {
        const PackOnDisk disk(smallPack());
        const QTemporaryDir home;
        Designer designer(disk.path());
        goTo(designer, "lance");
        designer.chooseFile(home.filePath("mine.svg"));
        for (QPushButton *button : designer.widget<Pages>()->currentWidget()->findChildren<QPushButton *>())
            designer.clickOn(button);
        designer.chooseFile(home.filePath("mine.svg"));
        designer.clickOn(designer.widget<QWidget>("art")->findChild<QToolButton *>());
        designer.keys(Qt::CTRL | Qt::Key_S);
        const auto drawn = [&] { return readFile(lookOf(designer.pack(), {"lance"}).figure, 1 << 20).value(); };
        QCOMPARE(drawn(), disk.read("art/figures/mine.svg"));

        QTest::qWait(500);
        const QByteArray changed = drawn().replace("</svg>", "<filter/></svg>");
        QFile inPlace(disk.path() + "/art/figures/mine.svg");
        QVERIFY(inPlace.open(QIODevice::WriteOnly) && inPlace.write(changed) > 0);
        inPlace.close();
        QTRY_COMPARE(drawn(), changed);
        QVERIFY(designer.document().live().problems().at(0).message.contains("filter"));
    }

    void aFriendDropsAnExportOnTheWindow()
    {
        const QTemporaryDir home;
        Designer designer;
        designer.chooseFile(home.filePath("gift"));
        designer.keys(Qt::CTRL | Qt::Key_E);
        designer.fill("id", "renamed");
        QCOMPARE(designer.pack().levels.at("renamed").formerIds, QStringList{"gate-road"});

        const Driver player;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(home.filePath("gift.seferpack"))});
        QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&player.window().playView(), &drop);
        QTRY_COMPARE(player.text("campaignTitle"), "My campaign");
        player.click("newGame");
        player.click("begin");
        QCOMPARE(player.profile().packId, designer.pack().manifest.id);
    }

    void aPlaytestHasItsToolsAndLeavesTheRealProfileAlone()
    {
        Designer designer;
        designer.keys(Qt::CTRL | Qt::Key_1);
        designer.resume(newProfile(builtInPack(), "Real", 1));
        const Profile real = designer.profile();
        const auto saves = contentsOf(designer.dataDir() + "/saves");
        designer.openEditor();
        goTo(designer, "lair 20");
        designer.onDialog([&](QDialog &dialog) {
            dialog.findChild<QSpinBox *>()->setValue(9);
            dialog.accept();
        });
        designer.run("chooseArmy");
        designer.keys(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
        QTRY_VERIFY(designer.find("war"));
        BattleFlow &flow = *designer.game().battle();
        QCOMPARE(flow.level().number, 20);
        QCOMPARE(designer.profile().pawn(1)->rank, 9);

        const auto push = [&](const char *name) { designer.clickOn(designer.widget<QPushButton>(name)); };
        const auto tick = [&](const char *name) { designer.clickOn(designer.widget<QCheckBox>(name), QPointF(8, 8)); };
        push("randomGear");
        QVERIFY(!designer.profile().pawn(8)->wornIn(Slot::Shield).isEmpty());
        push("clearGear");
        QVERIFY(designer.profile().pawn(8)->gear == Gear());
        push("addGold");
        QCOMPARE(designer.profile().gold, 1500);
        push("resetGold");
        QCOMPARE(designer.profile().gold, 500);
        push("next");
        QCOMPARE(flow.level().number, 21);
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
        QCOMPARE(designer.widget<QLabel>("counts")->text(), "2,008 against 2,007");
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

    void theWinRateFollowsEditsAndTheLabLeadsToFlaws()
    {
        Designer designer;
        goTo(designer, "frozen 15");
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
        QCOMPARE(selected(designer), QStringList{"levels/frozen-fall.json"});
    }

    void showsEveryPageInBothLanguagesAndPalettes()
    {
        Designer designer;
        goTo(designer, "scree 18");
        designer.fill("strength", "1.5");
        designer.fill("strength", "2,25");
        designer.fill("gold_reward", "1.5");
        QCOMPARE(designer.document().history().count(), 1);
        designer.widget<QDockWidget>("problemsDock")->hide();
        for (const QString language : {"en", "tr"}) {
            designer.run("language-" + language);
            designer.run(language == "tr" ? "dark" : "light");
            QCOMPARE(selected(designer), QStringList{"levels/scree.json"});
            QVERIFY(designer.window().findChild<QDockWidget *>("problemsDock")->isHidden());
            for (int page = 0; page < designer.widget<Pages>()->count(); ++page) {
                designer.keys(Qt::ALT | Qt::Key(Qt::Key_1 + page));
                QCOMPARE(designer.widget<Pages>()->currentIndex(), page);
                designer.shoot(QString("editor-%1-%2").arg(language).arg(page));
            }
            designer.keys(Qt::ALT | Qt::Key_1);
        }
        QVERIFY(QApplication::palette().color(QPalette::Window).lightness() < 80);
        QCOMPARE(designer.widget<Pages>()->tabText(0), "Seviyeler");
        for (const char *typed : {"2,25", "2.25"}) {
            designer.fill("strength", typed);
            QCOMPARE(designer.pack().levels.at("scree").strength, 2.25);
            designer.keys(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(designer.pack().levels.at("scree").strength, 1.5);
        }
    }
};

QTEST_MAIN(TestEditor)
#include "tst_editor.moc"
