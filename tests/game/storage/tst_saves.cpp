#include "game/storage/autosaver.h"
#include "tests/support/saves.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

const QDateTime noon(QDate(2030, 3, 10), QTime(12, 0));

QJsonObject gold(int amount)
{
    return {{"gold", amount}, {"name", "Işıl"}};
}

struct Home {
    SaveFolder create(const SaveFormat &format = {})
    {
        return SaveFolder::create(saves(), {noon, 1, 0, gold(1)}, format, keyring).value();
    }

    // A closed profile whose current save holds 3 and whose previous holds 2.
    QString played(const SaveFormat &format = {})
    {
        SaveFolder folder = create(format);
        for (const int amount : {2, 3})
            folder.write(gold(amount), amount * 60, noon).value();
        return folder.path();
    }

    QString saves() const { return root.filePath("saves"); }
    SaveSurvey survey(const QString &folder) const { return surveySaves(folder, {}, keyring); }

    QTemporaryDir root;
    Keyring keyring{root.filePath("config/keys")};
};

} // namespace

class TestSaves : public QObject {
    Q_OBJECT

private slots:
    // Test case 16 of the GCM specification (McGrew and Viega).
    void isAes256Gcm()
    {
        const Key key{QByteArray::fromHex("feffe9928665731c6d6a8f9467308308feffe9928665731c6d6a8f9467308308")};
        const QByteArray sealed = QByteArray::fromHex(
            "cafebabefacedbaddecaf888"
            "522dc1f099567d07f47f37a32a84427d643a8cdcbfe5c0c97598a2bd2555d1aa8cb08e48590dbb3da7b08b1056828838c5f61e6393ba7a0abcc9f662"
            "76fc6ece0f4e1768cddf8853bb2d551b");
        const auto plain = decrypt(key, QByteArray::fromHex("feedfacedeadbeeffeedfacedeadbeefabaddad2"), sealed);
        QCOMPARE(plain.value().toHex().first(32), "d9313225f88406e5a55909c5aff5269a");
        QVERIFY(encrypt(key, {}, "same").value() != encrypt(key, {}, "same").value());
    }

    void keepsContentAndMetadata()
    {
        Home home;
        const QString folder = home.played();
        const Save save = SaveFolder::open(folder, {}, Keyring(home.root.filePath("config/keys")))->save();
        QCOMPARE(save.content, gold(3));
        QCOMPARE(save.saveCount, 3);
        QCOMPARE(save.playSeconds, 180);
        QCOMPARE(save.savedAt, noon);
        QVERIFY(!contentsOf(folder)["current.save"].contains("gold"));
    }

    void keyIsRandomOwnerOnlyAndApartFromTheSaves()
    {
        Home home;
        const Key key = home.create().key();
        QVERIFY(key.bytes != Home().create().key().bytes);
        const QFileInfo copy(home.root.filePath("config/keys/" + key.id() + ".key"));
        QCOMPARE(copy.permissions() & 0x0077, QFile::Permissions());
        QVERIFY(copy.isReadable());
        QCOMPARE(contentsOf(home.saves()).size(), 1);
    }

    void lostOrDamagedRecoveryCopyIsWrittenAgain()
    {
        Home home;
        SaveFolder folder = home.create();
        const QString keys = home.root.filePath("config/keys");
        flipByte(keys + '/' + folder.key().id() + ".key", 5);
        QVERIFY(!Keyring(keys).find(folder.key().id()));
        QVERIFY(folder.write(gold(2), 0, noon));
        QVERIFY(Keyring(keys).find(folder.key().id()));
    }

    void everyChangedByteAndEveryCutIsNoticed()
    {
        Home home;
        const QString path = home.played() + "/current.save";
        const QByteArray good = readFile(path, 1 << 20).value();
        const auto opens = [&](const QByteArray &bytes) {
            QFile file(path);
            return !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()
                   || readSave(path, {}, home.keyring).has_value();
        };
        for (qsizetype at = 0; at < good.size(); ++at) {
            QByteArray changed = good;
            changed[at] = char(changed[at] ^ 1);
            QVERIFY2(!opens(changed) && !opens(good.first(at)), qPrintable(QString::number(at)));
        }
        QVERIFY(opens(good));
    }

    void damagedSaveIsLeftAloneUntilTheBackupIsChosenAndThenKept()
    {
        Home home;
        const QString folder = home.played();
        flipByte(folder + "/current.save", 50);
        const auto before = contentsOf(folder);
        QVERIFY(!SaveFolder::open(folder, {}, home.keyring));
        QCOMPARE(home.survey(folder).current.error().kind, SaveFault::Kind::Damaged);
        QCOMPARE(home.survey(folder).backup->save.content, gold(2));
        QCOMPARE(contentsOf(folder), before);

        auto restored = SaveFolder::restore(folder, {}, home.keyring);
        QCOMPARE(restored->save().content, gold(2));
        QVERIFY(restored->write(gold(4), 0, noon));
        QCOMPARE(contentsOf(folder).values().count(before["current.save"]), 1);
        QCOMPARE(contentsOf(folder)["previous.save"], before["previous.save"]);
    }

    void fileDamagedWhileOpenNeverBecomesABackup()
    {
        Home home;
        SaveFolder folder = home.create();
        flipByte(folder.path() + "/current.save", 50);
        QVERIFY(folder.write(gold(2), 0, noon));
        for (const QString &file : contentsOf(folder.path()).keys())
            QVERIFY2(readSave(folder.path() + '/' + file, {}, home.keyring), qPrintable(file));
    }

    void fallsBackOnADailyBackup()
    {
        Home home;
        const QString folder = home.played();
        QVERIFY(QFile::remove(folder + "/current.save"));
        flipByte(folder + "/previous.save", 50);
        QVERIFY(holdsSaves(folder));
        QCOMPARE(SaveFolder::restore(folder, {}, home.keyring)->save().content, gold(1));
    }

    void keepsThreeDailyBackups()
    {
        Home home;
        SaveFolder folder = home.create();
        for (int half = 0; half < 10; ++half)
            QVERIFY(folder.write(gold(10 + half), 0, noon.addDays(half / 2)));
        QCOMPARE(contentsOf(folder.path()).keys(),
                 QStringList({"current.save", "daily-2030-03-12.save", "daily-2030-03-13.save", "daily-2030-03-14.save",
                              "previous.save"}));
        QCOMPARE(readSave(folder.path() + "/daily-2030-03-14.save", {}, home.keyring)->save.content, gold(17));
    }

    void migratesStepByStepAndKeepsTheOldFile()
    {
        Home home;
        const QString path = home.played();
        const QByteArray original = contentsOf(path)["current.save"];
        const SaveFormat third{{{[](QJsonObject &json) { json["coins"] = json.take("gold"); },
                                 [](QJsonObject &json) { json["coins"] = json["coins"].toInt() * 10; }}}};
        auto folder = SaveFolder::open(path, third, home.keyring);
        QCOMPARE(folder->save().content["coins"].toInt(), 30);
        for (int i = 0; i < 2; ++i)
            QVERIFY(folder->write(folder->save().content, 0, noon));
        QCOMPARE(contentsOf(path)["format-1.save"], original);
        const auto again = readSave(path + "/current.save", third, home.keyring);
        QCOMPARE(again->storedVersion, 3);
        QCOMPARE(again->save.content["coins"].toInt(), 30);
    }

    void newerSaveIsNeverTouched()
    {
        Home home;
        const QString path = home.played();
        QVERIFY(SaveFolder::open(path, {{{[](QJsonObject &) { }}}}, home.keyring)->write(gold(9), 0, noon));
        const auto before = contentsOf(path);
        QCOMPARE(home.survey(path).current.error().kind, SaveFault::Kind::Newer);
        QVERIFY(!SaveFolder::open(path, {}, home.keyring));

        auto restored = SaveFolder::restore(path, {}, home.keyring);
        QCOMPARE(restored->save().content, gold(3));
        QVERIFY(restored->write(gold(4), 0, noon));
        QCOMPARE(contentsOf(path), before);
    }

    void missingKeyIsNamed()
    {
        Home home;
        const SaveSurvey survey = Home().survey(home.played());
        QCOMPARE(survey.current.error().kind, SaveFault::Kind::KeyMissing);
        QCOMPARE(survey.current.error().keyId, home.keyring.current().id());
        QVERIFY(!survey.backup);
    }

    void contentThatFailsItsCheckIsNotWritten()
    {
        Home home;
        SaveFolder folder = home.create({.check = [](const QJsonObject &json) {
            return json["gold"].toInt() < 0 ? Result<>(failure("in debt")) : Result<>();
        }});
        QCOMPARE(folder.write(gold(-1), 0, noon).error(), "in debt");
        QCOMPARE(home.survey(folder.path()).current->save.content, gold(1));
    }

    void opensOnceAtATime()
    {
        Home home;
        std::optional folder = home.create();
        const QString path = folder->path();
        QVERIFY(SaveFolder::open(path, {}, home.keyring).error().contains("another running copy"));
        QVERIFY(home.create().path() != path);
        folder.reset();
        QVERIFY(SaveFolder::open(path, {}, home.keyring));
    }

    void fullDiskLeavesTheLastSaveWholeWhereverItCuts()
    {
        Home home;
        SaveFolder folder = home.create();
        const QJsonObject larger{{"padding", QString(300, 'x')}};
        for (int room = 0; room < 450; room += 13) {
            const bool written = [&] {
                const FullDisk disk(room);
                return folder.write(larger, 0, noon).has_value();
            }();
            QVERIFY(!written);
            for (const QString &file : contentsOf(folder.path()).keys())
                QCOMPARE(readSave(folder.path() + '/' + file, {}, home.keyring)->save.content, gold(1));
        }
        QVERIFY(folder.write(larger, 0, noon));
    }

    void autosaverRetriesByItself()
    {
        Home home;
        SaveFolder folder = home.create();
        const QString path = folder.path();
        Autosaver saver(std::move(folder));
        const QSignalSpy changes(&saver, &Autosaver::faultChanged);
        std::optional<FullDisk> disk(10);
        saver.submit(gold(2));
        const bool settled = saver.settle();
        disk.reset();
        QVERIFY(!settled);
        QVERIFY(!saver.fault().isEmpty());

        QTRY_VERIFY_WITH_TIMEOUT(saver.fault().isEmpty(), 20'000);
        QCOMPARE(changes.size(), 2);
        const Save save = home.survey(path).current->save;
        QCOMPARE(save.content, gold(2));
        QVERIFY(save.playSeconds >= 1);
    }
};

QTEST_GUILESS_MAIN(TestSaves)
#include "tst_saves.moc"
