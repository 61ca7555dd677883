#include "editor/records/recordtable.h"
#include "editor/window/pages.h"
#include "editor/window/placelist.h"
#include "tests/support/designer.h"
#include "tests/support/packs.h"
#include "tests/support/saves.h"

#include <QApplication>
#include <QComboBox>
#include <QMimeData>
#include <QPushButton>
#include <QQuickView>
#include <QTableView>
#include <QTest>
#include <QToolButton>

using namespace sefer;
using namespace sefer::testing;

class TestEditorFiles : public QObject {
    Q_OBJECT

private slots:
    void theSavedCampaignIsPlayedAndFollowsLaterSaves()
    {
        const PackOnDisk disk(smallPack());
        Designer designer(disk.path());
        const auto retitle = [&](const QString &title) {
            QJsonObject manifest = designer.document().live().json(Pack::manifestFile).value();
            manifest["title"] = title;
            designer.document().commit("Retitle", {{Pack::manifestFile, QJsonDocument(manifest).toJson()}});
        };
        retitle("First");
        designer.run("playCampaign");
        QTRY_COMPARE(designer.text("campaignTitle"), "First");
        QVERIFY(designer.game().isShown() && designer.game().newGame("Mine"));
        designer.openEditor();
        retitle("Second");
        designer.run("save");
        designer.keys(Qt::CTRL | Qt::Key_1);
        QCOMPARE(designer.game().place(), Game::Place::Camp);
        designer.game().goToTitle();
        QTRY_COMPARE(designer.text("campaignTitle"), "Second");
    }

    void noTableHasAnythingBesideItsColumns()
    {
        const PackOnDisk disk(smallPack());
        const Designer designer(disk.path());
        for (const QAbstractTableModel *model : designer.window().findChildren<QAbstractTableModel *>()) {
            for (const int section : {-1, model->columnCount()})
                QCOMPARE(model->headerData(section, Qt::Horizontal), QVariant());
        }
        QCOMPARE(designer.widget<RecordTable>()->view()->model()->headerData(-1, Qt::Horizontal), QVariant());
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
        designer.goTo("sword");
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
        designer.goTo("lance");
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
};

QTEST_MAIN(TestEditorFiles)
#include "tst_editorfiles.moc"
