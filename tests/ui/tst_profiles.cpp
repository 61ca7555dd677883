#include "game/campaign/camp.h"
#include "tests/support/driver.h"
#include "tests/support/packs.h"
#include "tests/support/saves.h"

#include <QFileDialog>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;

class TestProfiles : public QObject {
    Q_OBJECT

    static QString folderOf(const Driver &player) { return player.game().shelf()->profiles().constFirst().folder; }

private slots:
    void anExportedProfileOpensOnAnotherComputerAndReplacesNothing()
    {
        const QTemporaryDir stick;
        const QString file = stick.filePath("Işıl.seferprofile");
        Profile exported;
        {
            Driver home;
            home.resume(veteran(60));
            home.click("buyLoot");
            home.press(Qt::Key_Escape);
            exported = home.profile();
            for (const char *button : {"settings", "page-2", "export"})
                home.click(button);
            home.chooseFile(stick.filePath("Işıl"));
            QVERIFY(QFile::exists(file));
        }
        Driver away; // with keys of its own
        away.resume(veteran(3));
        const Profile own = away.profile();
        for (const char *button : {"toTitle", "settings", "page-2", "import"})
            away.click(button);
        away.chooseFile(file);
        exported.name += " (2)";
        for (const Profile &profile : {own, exported}) {
            const QList<ProfileInfo> shelf = away.game().shelf()->profiles();
            QCOMPARE(shelf.size(), 2);
            away.game().openProfile(std::ranges::find(shelf, profile.name, &ProfileInfo::name)->folder);
            QVERIFY(away.profile() == profile);
            away.game().goToTitle();
        }

        const QByteArray good = *readFile(file, maxSaveBytes);
        for (const auto &[from, to, cause] : {std::array{"\"gold\": ", "\"gold\": -", "content: gold: -"},
                                              std::array{"\"pack_id\": \"", "\"pack_id\": \"../", "content: pack_id:"},
                                              std::array{"\"format\": 1", "\"format\": 2", "newer Sefer"},
                                              std::array{"sefer profile", "sefer replay", "not an exported"}}) {
            QVERIFY(writeFile(file, QByteArray(good).replace(from, to)));
            away.game().importProfile(file);
            QVERIFY2(away.text("notice/message").contains(cause), cause);
            QCOMPARE(away.game().shelf()->profiles().size(), 2);
        }
    }

    void aResetCanBeTakenBackAndLosesNothing()
    {
        Driver player;
        player.resume(veteran(60));
        const Profile before = player.profile();
        for (const char *button : {"settings", "page-2", "reset", "agree", "reset", "agree"})
            player.click(button);
        player.restart();
        player.click("continue");
        QCOMPARE(player.profile().name, before.name);
        QCOMPARE(player.text("gold"), "500");
        player.click("hire-archer");
        for (int tries = 0; tries < 5 && player.profile().cleared.isEmpty(); ++tries) {
            for (const char *button : {"toField", "war", "skip", "resultToCamp"})
                player.click(button);
        }
        const QStringList wonSince = player.profile().cleared;
        QCOMPARE(wonSince.size(), 1);

        for (const char *button : {"settings", "page-2", "undoReset", "undoReset"})
            player.click(button);
        QVERIFY(!player.find("undoReset"));
        const QList<ProfileInfo> shelf = player.game().shelf()->profiles();
        QCOMPARE(shelf.size(), 2);
        player.game().openProfile(shelf[0].folder);
        QVERIFY(player.profile() == before);
        player.game().openProfile(shelf[1].folder);
        QCOMPARE(player.profile().cleared, wonSince);
    }

    void aNewGameReplacesNoProfile()
    {
        Driver player;
        player.click("newGame");
        player.click("begin");
        player.click("hire-janissary");
        player.click("toTitle");
        player.click("newGame");
        player.press(Qt::Key_Backspace);
        player.click("begin");
        QCOMPARE(player.text("toast"), "A name has from 1 to 24 characters.");
        player.press(Qt::Key_B);
        player.press(Qt::Key_Return);
        QCOMPARE(player.profile().gold, 500);

        player.restart();
        player.click("continue");
        QCOMPARE(player.profile().name, "b");
        player.click("toTitle");
        player.click("profiles");
        player.click("profile-Company 1");
        QCOMPARE(player.profile().pawns.size(), 2);
    }

    void offersTheBackupOfADamagedSave()
    {
        Driver player;
        player.resume(newProfile(builtInPack(), "Test", 1));
        player.click("hire-archer");
        player.click("toTitle");
        const QString folder = folderOf(player);
        flipByte(folder + "/current.save", 60);
        const auto damaged = contentsOf(folder);

        player.restart();
        player.click("continue");
        QVERIFY(player.text("backupQuestion/message").contains("checksum"));
        player.look("backup");
        player.click("decline");
        QCOMPARE(contentsOf(folder), damaged);
        player.click("continue");
        player.click("agree");
        QCOMPARE(player.profile().pawns.size(), 2);
        QVERIFY(contentsOf(folder).values().contains(damaged["current.save"]));
    }

    void aProfileOpensInOneCopyAtATime()
    {
        Driver player;
        auto otherCopy = player.game().shelf()->create(newProfile(builtInPack(), "Test", 1));
        player.restart();
        player.click("continue");
        QVERIFY(player.text("notice/message").contains("another running copy"));
        player.click("decline");
        otherCopy = failure("closed");
        player.click("continue");
        QVERIFY(player.game().session());
    }

    void aFullDiskWarnsHoldsBackAndRecovers()
    {
        Driver player;
        player.resume(newProfile(builtInPack(), "Test", 1));
        std::optional<FullDisk> disk(20);
        player.click("hire-archer");
        QTRY_VERIFY(player.find("saveWarning"));
        player.click("buyLoot");
        QCOMPARE(player.profile().gold, 200);
        QVERIFY(player.text("toast").contains("until your last change is saved"));
        QVERIFY(!player.window().close());
        QVERIFY(player.find("unsavedQuestion"));
        player.click("decline");

        disk.reset();
        QTRY_VERIFY_WITH_TIMEOUT(!player.find("saveWarning"), 20'000);
        player.restart();
        player.click("continue");
        QCOMPARE(player.profile().pawns.size(), 2);
    }

    void quittingOnAFullDiskLosesOnlyTheLastTransaction()
    {
        Driver player;
        player.resume(newProfile(builtInPack(), "Test", 1));
        player.click("hire-archer");
        QVERIFY(player.game().session()->mayTransact());
        std::optional<FullDisk> disk(20);
        QVERIFY(player.game().camp()->promote(1));
        QVERIFY(!player.window().close());
        QTest::qWait(100);
        player.click("agree");
        QTRY_VERIFY(!player.window().isVisible());
        disk.reset();

        player.restart();
        player.click("continue");
        QCOMPARE(player.profile().pawns.size(), 2);
        QCOMPARE(player.profile().pawn(1)->rank, 1);
    }

    void opensAnotherCampaignAndExplainsABrokenOne()
    {
        const PackOnDisk disk(smallPack());
        disk.set("pack.json", "title", "<b>Mine</b>");
        disk.set("units/rat.json", "health", -1);
        Driver player;
        const auto choose = [&] {
            player.click("campaigns");
            player.click("chooseFolder");
            auto *dialog = player.window().findChild<QFileDialog *>();
            QVERIFY(dialog);
            dialog->setDirectory(disk.path());
            static_cast<QDialog *>(dialog)->accept();
            QTRY_VERIFY(!player.window().findChild<QFileDialog *>());
        };
        choose();
        QVERIFY(player.text("notice/message").contains("units/rat.json: health: -1 is out of range"));
        player.look("broken-pack");
        player.click("decline");
        disk.set("units/rat.json", "health", 20);
        choose();
        QCOMPARE(player.text("campaignTitle"), "<b>Mine</b>");

        player.restart();
        QCOMPARE(player.text("campaignTitle"), "<b>Mine</b>");
        player.click("campaigns");
        player.click("campaign-0");
        QCOMPARE(player.text("campaignTitle"), "The Long March East");
    }

    void tellsWhatChangedInThePack()
    {
        const Pack pack = smallPack();
        const PackOnDisk disk(pack);
        Driver player(disk.path());
        Profile start = newProfile(pack, "Test", 1);
        start.stash = {{"cap"}, {"plate"}};
        player.resume(start);
        QVERIFY(QFile::remove(disk.path() + "/equipment/cap.json"));

        player.restart();
        player.click("continue");
        QVERIFY(player.text("notice/message").contains("kept until they return: cap"));
        player.click("decline");
        QVERIFY(player.find("stash-plate"));
        player.click("hire-bow");
        QCOMPARE(idsOf(player.profile().absentItems), QStringList{"cap"});
    }
};

QTEST_MAIN(TestProfiles)
#include "tst_profiles.moc"
