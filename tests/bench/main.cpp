#include "game/balance/survey.h"
#include "tests/bench/bench.h"

#include <QApplication>
#include <QProcess>

#include <cstdio>

namespace sefer::bench {
namespace {

bool allMet = true;

QString judge(bool met, double target)
{
    allMet = allMet && met;
    return QString("   (target %1: %2)").arg(target).arg(met ? "met" : "MISSED");
}

void printRow(const char *what, double value, const char *unit, const QString &verdict)
{
    const QString row = QString("  %1 %2 %3").arg(what, -60).arg(value, 10, 'f', value < 1000 ? 2 : 0).arg(unit);
    std::puts(qPrintable(row + verdict));
}

} // namespace

double millisecondsOf(int runs, const std::function<void(int run)> &work)
{
    std::vector<double> times(runs);
    for (int run = 0; run < runs; ++run)
        times[run] = 1000 * timed([&] { work(run); }).wallSeconds;
    return medianOf(times);
}

void report(const char *what, double value, const char *unit)
{
    printRow(what, value, unit, {});
}

void reportAtLeast(const char *what, double value, const char *unit, double target)
{
    printRow(what, value, unit, judge(value >= target, target));
}

void reportAtMost(const char *what, double value, const char *unit, double target)
{
    printRow(what, value, unit, judge(value <= target, target));
}

} // namespace sefer::bench

int main(int argc, char **argv)
{
    using namespace sefer::bench;
    const QApplication application(argc, argv);
    const QString wanted = QCoreApplication::arguments().value(1);
    const std::vector<std::pair<QString, void (*)()>> benchmarks{
        {"battle", battle}, {"crowd", crowd},         {"scene", scene},         {"frames", frames},
        {"start", start},   {"memory", memory},       {"editor", editor},       {"campaign", campaign},
        {"tuner", tuner},   {"sheets", spreadsheets}, {"search", search},       {"strengths", strengths},
        {"table", table},   {"paths", paths},         {"commander", commander}, {"maps", maps},
        {"duels", duels},   {"server", server}};

    QStringList names;
    for (const auto &[name, run] : benchmarks) {
        names.append(name);
        // Each in a process of its own, so that none inherits another's memory.
        if (wanted.isEmpty())
            allMet = QProcess::execute(QCoreApplication::applicationFilePath(), {name}) == 0 && allMet;
        if (wanted == name) {
            std::puts(qPrintable(name));
            run();
        }
    }
    if (!wanted.isEmpty() && !names.contains(wanted)) {
        std::fprintf(stderr, "The benchmarks are: %s\n", qPrintable(names.join(", ")));
        return 2;
    }
    return allMet ? 0 : 1;
}
