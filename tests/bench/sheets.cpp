#include "tests/support/sheets.h"
#include "game/content/packio.h"
#include "game/sheets/sheetexport.h"
#include "tests/bench/bench.h"
#include "tests/support/process.h"

#include <QDir>
#include <QRandomGenerator>

namespace sefer::bench {
namespace {

using testing::SheetDesk;

constexpr int manyRows = 50'000;

// A campaign's own proportions: a level, and nine enemies for it.
void writeCampaign(const SheetDesk &desk, int rows)
{
    QRandomGenerator random(1);
    QString levels = "id;number;formation;gold_reward;strength;player_melee\n";
    QString formations = "id;unit;column;row\n";
    for (int level = 1; level <= rows / 10; ++level) {
        levels += QString("l%1;%1;f%1;%2;1,%3;guard\n").arg(level).arg(random.bounded(999)).arg(random.bounded(99));
        for (int enemy = 0; enemy < 9; ++enemy)
            formations += QString("f%1;guard;%2;%3\n").arg(level).arg(4 + (enemy % 4)).arg(enemy / 4);
    }
    desk.write("csv/units.csv", "id\nguard\n");
    desk.write("csv/levels.csv", levels.toUtf8());
    desk.write("csv/formations.csv", formations.toUtf8());
}

void writeUnits(const SheetDesk &desk, int rows)
{
    QRandomGenerator random(1);
    QString units = "id,name,kind,health,damage,move_speed,attack_range,attack_cooldown\n";
    for (int i = 0; i < rows; ++i)
        units += QString("u%1,Unit %1,melee,%2,%3.5,2.75,1.9,0.9\n").arg(i).arg(random.bounded(1, 999)).arg(i % 99);
    desk.write("csv/units.csv", units.toUtf8());
}

// The whole command, from its start until the pack is on the disk.
double importSeconds(const SheetDesk &desk, const QString &source, const QString &pack, const QStringList &options = {})
{
    std::ignore = createPack(emptyPack("Bench"), desk.path(pack));
    std::ignore = syncDiskOf(desk.path());
    const QStringList arguments{"sheets", "import", desk.path(source), "--pack", desk.path(pack), "--prefer", "sheet"};
    return timed([&] {
               if (const auto run = testing::runProgram(SEFER_PROGRAM, arguments + options); run.exitCode != 0)
                   qFatal("%s", qPrintable(run.err));
           })
        .wallSeconds;
}

double plainFilesSeconds(const SheetDesk &desk, int count)
{
    QDir(desk.path()).mkdir("plain");
    std::ignore = syncDiskOf(desk.path());
    return timed([&] {
               for (int i = 0; i < count; ++i)
                   std::ignore = writeFileHastily(desk.path(QString("plain/u%1.json").arg(i)), QByteArray(160, 'x'));
               std::ignore = syncDiskOf(desk.path());
           })
        .wallSeconds;
}

} // namespace

void spreadsheets()
{
    const SheetDesk small({});
    const SheetDesk large({});
    const SheetDesk larger({});
    writeCampaign(small, manyRows / 4);
    writeCampaign(large, manyRows);
    writeCampaign(larger, manyRows * 4);
    report("12,500 rows of levels and formations, CSV, into an empty pack", importSeconds(small, "csv", "pack"), "s");
    const double seconds = importSeconds(large, "csv", "pack");
    reportAtMost("50,000 rows", seconds, "s", 2);
    reportAtMost("200,000 rows, against 50,000", importSeconds(larger, "csv", "pack") / seconds, "×", 5);
    reportAtMost("50,000 rows again, with nothing new", importSeconds(large, "csv", "pack"), "s", 2);
    std::ignore = sheets::exportSheets(LivePack(readPack(large.path("pack"))), large.path("book.xlsx"));
    reportAtMost("50,000 rows, xlsx, into an empty pack", importSeconds(large, "book.xlsx", "other"), "s", 2);

    const SheetDesk units({});
    writeUnits(units, manyRows);
    reportAtMost("50,000 units, read, merged and checked", importSeconds(units, "csv", "pack", {"--dry-run"}), "s", 2);
    report("50,000 units, also saved, as a file each", importSeconds(units, "csv", "pack"), "s");
    report("a plain loop that only makes 50,000 files", plainFilesSeconds(units, manyRows), "s");
}

} // namespace sefer::bench
