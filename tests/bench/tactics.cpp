#include "game/tactics/tactics.h"
#include "app/tactics/tacticsfield.h"
#include "editor/maps/mapcanvas.h"
#include "editor/window/pages.h"
#include "game/balance/survey.h"
#include "game/turns/computer.h"
#include "tests/bench/bench.h"
#include "tests/support/boostpaths.h"
#include "tests/support/designer.h"
#include "tests/support/maps.h"
#include "tests/support/packs.h"

#include <QDockWidget>
#include <QQuickView>
#include <QScrollBar>
#include <QTest>

namespace sefer::bench {
namespace {

using namespace testing;

// The median of rounds in which the two take turns.
double leadOverBoost(bool hexagonal, int side)
{
    Random random{std::uint64_t(side)};
    const Grid grid(hexagonal, {side, side});
    const Costs costs = randomCosts(grid, 4, random);
    BoostPaths boost(grid, costs);
    Pathfinder finder(grid);
    std::vector<double> ratios;
    for (int round = 0; round < 15; ++round) {
        std::vector<int> sources(400'000 / (side * side));
        std::ranges::generate(sources, [&] { return grid.cellAt({int(random.below(side)), int(random.below(side))}); });
        const int goal = sources.front();
        std::int64_t difference = 0;
        const Timing theirs = timed([&] {
            for (const int source : sources)
                difference += boost.costsFrom(source)[goal];
        });
        const Timing ours = timed([&] {
            for (const int source : sources) {
                finder.spread(costs, std::array{source});
                difference -= finder.costTo(goal);
            }
        });
        if (difference != 0)
            qFatal("The two searches disagree");
        ratios.push_back(theirs.cpuSeconds / ours.cpuSeconds);
    }
    return medianOf(ratios);
}

// In milliseconds, over a whole match: making the view, deciding, and playing the commands. The median of five matches.
double slowestTurn(GridKind grid, int side, int soldiers)
{
    std::vector<double> times;
    for (int seed = 1; seed <= 5; ++seed) {
        turns::Match match = matchOn(evenSkirmish(grid, side, soldiers, seed), tactics::Skirmish::mapId, seed);
        double slowest = 0;
        while (!match.outcome())
            slowest = std::max(slowest, timed([&] { turns::playComputer(match); }).cpuSeconds);
        times.push_back(1000 * slowest);
    }
    return medianOf(times);
}

struct ViewCosts {
    double scroll = 0;
    double brush = 0;
    double release = 0;
    double frame = 0;
};

// With cells 50 pixels wide.
void measureCanvas(const Designer &designer, ViewCosts &costs)
{
    designer.widget<QDockWidget>("ratesDock")->hide();
    designer.widget<Pages>()->select({fileOf(Kind::Maps, tactics::Skirmish::mapId)});
    auto *canvas = designer.widget<MapCanvas>();
    QTest::qWait(300);
    canvas->zoomBy(50'000.0 / (canvas->centreOf({1000, 0}) - canvas->centreOf({0, 0})).x());
    QTest::qWait(300);
    QScrollBar *bar = canvas->horizontalScrollBar();
    const int middle = bar->value();
    costs.scroll = millisecondsOf(301, [&](int step) {
        bar->setValue(middle + 24 * std::abs(step % 20 - 10));
        QCoreApplication::processEvents();
    });
    std::vector<double> moves;
    std::vector<double> releases;
    for (int stroke = 0; stroke < 15; ++stroke) {
        const auto at = [&](int step) { return QPoint(60 + 50 * step, 40 + 28 * stroke); };
        canvas->setKit({.terrain = designer.pack().terrains.at(stroke % 2 == 0 ? "forest" : "hill")});
        QTest::mousePress(canvas->viewport(), Qt::LeftButton, {}, at(0));
        moves.push_back(millisecondsOf(11, [&](int step) {
            QTest::mouseMove(canvas->viewport(), at(step + 1));
            QCoreApplication::processEvents();
        }));
        releases.push_back(millisecondsOf(1, [&](int) {
            QTest::mouseRelease(canvas->viewport(), Qt::LeftButton, {}, at(11));
            QCoreApplication::processEvents();
        }));
    }
    costs.brush = medianOf(moves);
    costs.release = medianOf(releases);
}

ViewCosts viewCostsOf(int side)
{
    const PackOnDisk disk(evenSkirmish(GridKind::Square, side, 10, 1));
    const Designer designer(disk.path());
    ViewCosts costs;
    measureCanvas(designer, costs);
    designer.document().history().setIndex(0);
    designer.run("play");
    std::ignore = QTest::qWaitFor([&] { return designer.find("tacticsField") != nullptr; });
    QTest::qWait(1500);
    auto *field = static_cast<TacticsField *>(designer.find("tacticsField"));
    field->zoomBy(0.01, 0, 0);
    field->centreOn(GridPlan(field->desk()->position().grid()).bounds().center());
    costs.frame = millisecondsOf(151, [&](int step) {
        QEventLoop waiting;
        QObject::connect(field->window(), &QQuickWindow::frameSwapped, &waiting, &QEventLoop::quit);
        field->panBy(step % 20 < 10 ? 5 : -5, 0);
        waiting.exec();
    });
    return costs;
}

} // namespace

void paths()
{
    for (const bool hexagonal : {false, true}) {
        for (const int side : {16, 64, maxMapSide}) {
            const QString what =
                QString("%1 × %1 %2, against Boost.Graph").arg(side).arg(hexagonal ? "hexagons" : "squares");
            reportAtLeast(qPrintable(what), leadOverBoost(hexagonal, side), "×", 2);
        }
    }
}

void commander()
{
    const double hundred = slowestTurn(GridKind::Square, 128, 100);
    reportAtMost("the slowest turn of 100 units on 128 × 128 squares", hundred, "ms", 250);
    reportAtMost("on hexagons", slowestTurn(GridKind::Hexagonal, 128, 100), "ms", 250);
    report("of 25 units", slowestTurn(GridKind::Square, 128, 25), "ms");
    const double fourHundred = slowestTurn(GridKind::Square, 128, 400);
    report("of 400 units", fourHundred, "ms");
    reportAtMost("400 units against 100", fourHundred / hundred, "×", 5);
    report("of 500 units on 256 × 256 hexagons", slowestTurn(GridKind::Hexagonal, maxMapSide, 500), "ms");
    reportAtLeast("the default tree against a random mover, 2,000 matches", 100 * winsAgainstChance(2000), "% won", 95);
}

// The smaller map fills the Play tab at its farthest zoom. The targets allow a fifth for the machine's noise.
void maps()
{
    const ViewCosts small = viewCostsOf(40);
    const ViewCosts large = viewCostsOf(maxMapSide);
    for (const auto &[what, cost] : {std::pair("a step of scrolling in the editor", &ViewCosts::scroll),
                                     {"a step of the brush", &ViewCosts::brush},
                                     {"a frame of panning in play", &ViewCosts::frame}}) {
        report(qPrintable(what + QString(", 40 × 40")), small.*cost, "ms");
        reportAtMost("  256 × 256 against it", large.*cost / small.*cost, "×", 1.2);
    }
    report("storing and checking a stroke, 40 × 40", small.release, "ms");
    reportAtMost("  256 × 256", large.release, "ms", 50);
}

} // namespace sefer::bench
