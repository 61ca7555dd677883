#include "editor/document/edits.h"
#include "editor/document/recovery.h"
#include "editor/document/values.h"
#include "tests/support/packs.h"
#include "tests/support/saves.h"

#include <QDir>
#include <QProcess>
#include <QTest>
#include <QThread>

#include <cstdio>
#include <sys/stat.h>

using namespace sefer;
using namespace sefer::testing;

namespace {

const QString rat = "units/rat.json";

QStringList levelFiles(const Pack &pack)
{
    QStringList files;
    std::ranges::transform(pack.levels, std::back_inserter(files), &Record::file);
    return files;
}

// Each save sets every level's gold to one new number, and renames a unit that many of them use.
int saveUntilKilled(const QString &folder)
{
    const auto document = Document::open(folder).value_or(nullptr);
    if (!document)
        return 1;
    for (const QDeadlineTimer orphaned(30'000); !orphaned.hasExpired();) {
        const Level &first = *document->pack().levels.begin();
        const int number = first.goldReward + 1;
        std::ignore =
            renameRecord(*document, fileOf(Kind::Units, first.playerRanged), "archer-" + QString::number(number));
        std::ignore = setValue(*document, levelFiles(document->pack()), "gold_reward", number);
        std::puts("saving");
        std::fflush(stdout);
        if (!document->save())
            return 1;
    }
    return 1;
}

int editAndHang(const QString &folder, const QString &recoveryRoot, int health)
{
    const auto document = Document::open(folder).value_or(nullptr);
    if (!document)
        return 1;
    const Recovery recovery(*document, recoveryRoot);
    std::ignore = setValue(*document, {rat}, "health", health - 1);
    std::ignore = setValue(*document, {rat}, "health", health);
    QTest::qWait(2500);
    std::puts("waited");
    std::fflush(stdout);
    QTest::qWait(30'000);
    return 1;
}

ino_t inodeOf(const QString &path)
{
    struct stat status{};
    ::stat(QFile::encodeName(path).constData(), &status);
    return status.st_ino;
}

} // namespace

class TestSaving : public QObject {
    Q_OBJECT

private slots:
    void rewritesOnlyWhatChanged()
    {
        const PackOnDisk disk(smallPack());
        for (const char *foreign : {"README.md", "units/notes.txt", ".git/config", "art/sources/big.svg"})
            disk.write(foreign, "mine");
        QMap<QString, ino_t> before;
        for (const QString &file : contentsOf(disk.path()).keys())
            before[file] = inodeOf(disk.path() + '/' + file);

        const auto document = Document::open(disk.path()).value();
        QVERIFY(setValue(*document, {rat, "units/bow.json"}, "health", 100) && document->save());
        QCOMPARE(contentsOf(disk.path()).keys(), before.keys());
        for (const auto [file, inode] : before.asKeyValueRange())
            QVERIFY2((inodeOf(disk.path() + '/' + file) != inode) == (file == rat), qPrintable(file));
    }

    void aKilledSaveLeavesTheOldPackOrTheNew()
    {
        const PackOnDisk disk(builtInPack());
        {
            const auto document = Document::open(disk.path()).value();
            QVERIFY(setValue(*document, levelFiles(document->pack()), "gold_reward", 1) && document->save());
        }
        Random random{2};
        int interrupted = 0;
        for (int kill = 0; kill < 60; ++kill) {
            QProcess editor;
            editor.start(QCoreApplication::applicationFilePath(), {"--save-until-killed", disk.path()});
            QVERIFY(editor.waitForReadyRead());
            QThread::usleep(random.below(25'000));
            editor.kill();
            QVERIFY(editor.waitForFinished());

            interrupted += int(QFile::exists(disk.path() + "/.sefer-journal"));
            const auto [pack, problems] = loadPack(disk.path());
            QVERIFY2(problems.empty(), qPrintable(problems.empty() ? QString() : problems.front().toString()));
            QCOMPARE(pack.units.size(), builtInPack().units.size());
            QCOMPARE(std::ranges::count(pack.levels, pack.levels.begin()->goldReward, &Level::goldReward),
                     pack.levels.size());
        }
        qInfo("%d of 60 kills fell inside a save", interrupted);
        QVERIFY(interrupted > 0);
    }

    void aFailedSaveKeepsTheWorkAndThePack()
    {
        const PackOnDisk disk(smallPack());
        const auto before = contentsOf(disk.path());
        const auto document = Document::open(disk.path()).value();
        QVERIFY(setValue(*document, levelFiles(document->pack()), "gold_reward", 7));
        std::optional<FullDisk> full(100);
        const bool saved = document->save().has_value();
        full.reset();
        QVERIFY(!saved && document->isModified());
        QCOMPARE(contentsOf(disk.path()), before);

        QVERIFY(!document->saveAs(disk.path()));
        const QTemporaryDir elsewhere;
        QVERIFY(document->saveAs(elsewhere.path()) && !document->isModified());
        QCOMPARE(loadPack(elsewhere.path()).pack.levels.at("l3").goldReward, 7);
    }

    void changesOnTheDiskReloadOrClash()
    {
        const PackOnDisk disk(smallPack());
        const auto document = Document::open(disk.path()).value();
        QVERIFY(setValue(*document, {rat}, "health", 1));
        disk.set(rat, "health", 2);
        disk.set("units/bow.json", "health", 3);
        QVERIFY(QFile::remove(disk.path() + "/equipment/cap.json"));

        const FileChanges clashing = document->reload();
        QCOMPARE(clashing.keys(), QStringList{rat});
        QCOMPARE(document->pack().units.at("rat").health, 1);
        QCOMPARE(document->pack().units.at("bow").health, 3);
        QVERIFY(!document->pack().equipment.find("cap"));
        QVERIFY(document->reload().isEmpty() && document->isModified());
        document->commit("Take", clashing);
        QCOMPARE(document->pack().units.at("rat").health, 2);
        QVERIFY(!document->isModified());
    }

    void eachCrashedCopysWorkIsRecovered()
    {
        const PackOnDisk disk(smallPack());
        const QTemporaryDir root;
        std::array<QProcess, 2> copies;
        for (int health = 77; QProcess &copy : copies)
            copy.start(QCoreApplication::applicationFilePath(),
                       {"--edit-and-hang", disk.path(), root.path(), QString::number(health++)});
        for (QProcess &copy : copies)
            QVERIFY(copy.waitForReadyRead());
        QVERIFY2(Recovery::orphansIn(root.path()).empty(), "running copies' work is theirs");
        for (QProcess &copy : copies) {
            copy.kill();
            QVERIFY(copy.waitForFinished());
        }

        QSet<double> recovered;
        const auto orphans = Recovery::orphansIn(root.path());
        for (const Recovery::Orphan &orphan : orphans) {
            QCOMPARE(orphan.work.note, disk.path());
            const auto document = Document::open(disk.path()).value();
            QVERIFY(document->recover(orphan.work).isEmpty() && document->isModified());
            recovered.insert(document->pack().units.at("rat").health);
        }
        QCOMPARE(recovered, QSet<double>({77, 78}));
        disk.set(rat, "health", 5);
        QCOMPARE(Document::open(disk.path()).value()->recover(orphans.front().work).keys(), QStringList{rat});
    }

    void aSaveOrACleanEndLeavesNothingToRecover()
    {
        const PackOnDisk disk(smallPack());
        const QTemporaryDir root;
        const auto document = Document::open(disk.path()).value();
        {
            Recovery recovery(*document, root.path());
            QVERIFY(setValue(*document, {rat}, "health", 1) && recovery.keepNow());
            QCOMPARE(contentsOf(root.path()).size(), 1);
            QVERIFY(document->save());
            QTRY_VERIFY(
                QDir(root.filePath(QDir(root.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot).value(0))).isEmpty());
            QVERIFY(setValue(*document, {rat}, "health", 2) && recovery.keepNow());
        }
        QVERIFY(QDir(root.path()).isEmpty());
    }

    void anExportIsTheWholePackAndNothingElse()
    {
        const QTemporaryDir root;
        const QString file = root.filePath("mine.seferpack");
        const PackFiles files = readPack(Pack::builtInFolder).files;
        QVERIFY(exportPack(files, file));
        QCOMPARE(readPack(file).files, files);
        QCOMPARE(ruleHash(loadPack(file).pack), ruleHash(builtInPack()));
        QVERIFY(Document::open(file).value()->folder().isEmpty());

        flipByte(file, 900);
        QVERIFY(loadPack(file).problems.at(0).message.contains("damaged"));
        for (const char *stray : {"../outside.json", "units/../../x.json", "/units/x.json", "units/.json", "run.sh"}) {
            PackFiles more = files;
            more[stray] = "{}";
            QVERIFY(exportPack(more, file));
            QVERIFY2(loadPack(file).problems.at(0).message.contains("cannot be part of a pack"), stray);
        }
    }
};

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == "--save-until-killed")
        return saveUntilKilled(arguments.value(2));
    if (arguments.value(1) == "--edit-and-hang")
        return editAndHang(arguments.value(2), arguments.value(3), arguments.value(4).toInt());
    TestSaving test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_saving.moc"
