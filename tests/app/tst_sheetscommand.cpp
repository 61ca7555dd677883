#include "tests/support/packs.h"
#include "tests/support/process.h"
#include "tests/support/sheets.h"
#include "tests/support/standin.h"

#include <QTest>

#include <future>

using namespace sefer;
using namespace sefer::testing;

namespace {

// On another thread, so that a stand-in on this one can answer.
Finished runSheets(const PackOnDisk &disk, const QStringList &arguments)
{
    auto run = std::async(std::launch::async, [&] {
        return runSefer(QStringList{"sheets"} + arguments
                        + QStringList{"--pack", disk.path(), "--lang", "en", "--json"});
    });
    while (run.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready)
        QCoreApplication::processEvents();
    return run.get();
}

QString countsIn(const Finished &run)
{
    QString counts = QString::number(run.exitCode) + ':';
    for (const char *key : {"added", "changed", "removed", "conflicts"})
        counts += ' ' + QString::number(run.json()[key].toInt(-1));
    return counts;
}

} // namespace

class TestSheetsCommand : public QObject {
    Q_OBJECT

private slots:
    void aConflictChangesNothingUnlessASideIsPreferred()
    {
        const PackOnDisk disk(smallPack());
        const SheetDesk desk({});
        const QString csv = desk.path("csv");
        QCOMPARE(runSheets(disk, {"export", csv}).exitCode, 0);
        desk.replace("csv/units.csv", "melee,20,2,", "melee,25.5,3,");
        desk.replace("csv/equipment.csv", "\ncap,", "\nhat,");
        disk.set("units/rat.json", "health", 30);
        const PackFiles before = readPack(disk.path()).files;

        const Finished refused = runSheets(disk, {"import", csv});
        QCOMPARE(countsIn(refused), "1: 1 1 0 1");
        QVERIFY2(refused.err.contains("units.csv: row 4, column “health”: A conflict in “rat”"),
                 qPrintable(refused.err));
        QCOMPARE(countsIn(runSheets(disk, {"import", csv, "--prefer", "pack", "--dry-run"})), "0: 1 1 0 1");
        QCOMPARE(runSheets(disk, {"export", csv}).exitCode, 1);
        QCOMPARE(readPack(disk.path()).files, before);

        QCOMPARE(countsIn(runSheets(disk, {"import", csv, "--prefer", "sheet"})), "0: 1 2 0 1");
        QCOMPARE(loadPack(disk.path()).pack.units.at("rat").health, 25.5);
        QCOMPARE(countsIn(runSheets(disk, {"import", csv, "--remove"})), "0: 0 0 1 0");
        QVERIFY(!loadPack(disk.path()).pack.equipment.find("cap"));
        QCOMPARE(runSheets(disk, {"export", csv}).exitCode, 0);
    }

    void syncFetchesTheRememberedLink()
    {
        const PackOnDisk disk(smallPack());
        SheetDesk desk(readPack(disk.path()).files);
        SheetsStandIn google;
        QCOMPARE(runSheets(disk, {"sync"}).exitCode, 1);
        desk.exportTo("book.xlsx");
        google.workbook = readFile(desk.path("book.xlsx"), sheets::maxSheetBytes).value();
        QCOMPARE(countsIn(runSheets(disk, {"import", google.link()})), "0: 0 0 0 0");
        google.mood = SheetsStandIn::Mood::Busy;
        QVERIFY(runSheets(disk, {"sync"}).err.contains("too many requests"));
    }

    void thousandsOfRecordsAreSavedWholeEvenIfACrashCutsSomeShort()
    {
        const PackOnDisk disk(smallPack());
        const SheetDesk desk({});
        QByteArray rows = "id,health\n";
        for (int i = 1; i <= 1500; ++i)
            rows += QString("u%1,%1\n").arg(i).toUtf8();
        desk.write("units.csv", rows);
        const PackFiles before = readPack(disk.path()).files;
        QCOMPARE(countsIn(runSheets(disk, {"import", desk.path()})), "0: 1500 0 0 0");
        const PackFiles after = readPack(disk.path()).files;

        QVERIFY(bundleOf(before, changesBetween(before, after)).write(disk.path() + "/.sefer-journal"));
        disk.write("units/u1.json", {});
        disk.write("units/u2.json", after["units/u2.json"].first(9));
        disk.write("units/u3.json", QByteArray(20, 0));
        QCOMPARE(readPack(disk.path()).files, after);
    }

    void badUsageExitsWith2()
    {
        const PackOnDisk disk(smallPack());
        for (const QStringList &arguments : QList<QStringList>{
                 {}, {"fold"}, {"import"}, {"import", "a.csv", "--prefer", "me"}, {"export", "a", "--dry-run"}})
            QCOMPARE(runSheets(disk, arguments).exitCode, 2);
        QCOMPARE(runSefer({"sheets", "import", "a.csv"}).exitCode, 2);
        QCOMPARE(runSheets(disk, {"import", disk.path() + "/a.csv"}).exitCode, 1);
        QVERIFY(runSefer({"sheets", "--help"}).out.contains("sheets import"));
    }
};

QTEST_GUILESS_MAIN(TestSheetsCommand)
#include "tst_sheetscommand.moc"
