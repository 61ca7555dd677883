#include "tests/bench/bench.h"

#include <QCoreApplication>

#include <cstdio>

namespace sefer::bench {
namespace {

bool allMet = true;

void printRow(const char *what, double value, const char *unit, const QString &verdict)
{
    const QString row = QString("  %1 %2 %3").arg(what, -52).arg(value, 10, 'f', value < 1000 ? 2 : 0).arg(unit);
    std::puts(qPrintable(row + verdict));
}

} // namespace

void report(const char *what, double value, const char *unit)
{
    printRow(what, value, unit, {});
}

void reportAtLeast(const char *what, double value, const char *unit, double target)
{
    allMet = allMet && value >= target;
    printRow(what, value, unit, QString("   (target %1: %2)").arg(target).arg(value >= target ? "met" : "MISSED"));
}

} // namespace sefer::bench

int main(int argc, char **argv)
{
    using namespace sefer::bench;
    const QCoreApplication application(argc, argv);
    const QString wanted = QCoreApplication::arguments().value(1);
    const std::vector<std::pair<QString, void (*)()>> benchmarks{{"battle", battle}, {"crowd", crowd}};

    QStringList names;
    for (const auto &[name, run] : benchmarks) {
        names.append(name);
        if (wanted.isEmpty() || wanted == name) {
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
