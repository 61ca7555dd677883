#include "game/grid/gridplan.h"
#include "tests/support/boostpaths.h"

#include <QTest>

using namespace sefer;
using namespace sefer::testing;

class TestGrid : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("hexagonal");
        QTest::newRow("squares") << false;
        QTest::newRow("hexagons") << true;
    }

    void everyCellIsFoundByItsPlaceItsNameAndItsPicture()
    {
        QFETCH_GLOBAL(bool, hexagonal);
        for (const QSize size : {QSize(1, 1), QSize(1, 9), QSize(9, 1), QSize(6, 7), QSize(maxMapSide, maxMapSide)}) {
            const Grid grid(hexagonal, size);
            const GridPlan plan(grid);
            QSet<int> seen;
            grid.forEachCell([&](int cell) {
                seen.insert(cell);
                QCOMPARE(grid.cellAt(grid.placeOf(cell)), cell);
                QCOMPARE(grid.cellNamed(grid.nameOf(cell)), cell);
                for (const QPointF &corner : plan.corners())
                    QCOMPARE(plan.placeAt(plan.centreOf(cell) + 0.95 * corner), grid.placeOf(cell));
            });
            QCOMPARE(seen.size(), size.width() * size.height());
        }
        for (const char *name : {"", "3", "6,0", "-1,0", "1,1,1", "a,b"})
            QCOMPARE(Grid(hexagonal, {6, 7}).cellNamed(QString(name)), nowhere);
    }

    void distanceIsTheNumberOfSteps()
    {
        QFETCH_GLOBAL(bool, hexagonal);
        const Grid grid(hexagonal, {9, 8});
        Costs open(grid.span());
        grid.forEachCell([&](int cell) { open[cell] = 1; });
        BoostPaths boost(grid, open);
        grid.forEachCell([&](int from) {
            const std::vector<int> &steps = boost.costsFrom(from);
            QSet<int> near;
            grid.forEachWithin(from, 3, [&](int cell) { near.insert(cell); });
            grid.forEachCell([&](int to) {
                QCOMPARE(grid.distance(from, to), steps[to]);
                QCOMPARE(near.contains(to), steps[to] <= 3);
            });
        });
    }

    void pathsAgreeWithBoostOnRandomMaps()
    {
        QFETCH_GLOBAL(bool, hexagonal);
        Random random{8};
        for (int map = 0; map < 150; ++map) {
            const Grid grid(hexagonal, map == 0 ? QSize(maxMapSide, maxMapSide)
                                                : QSize(1 + int(random.below(40)), 1 + int(random.below(40))));
            const Costs costs = randomCosts(grid, map % 2 == 0 ? 4 : maxStepCost, random);
            BoostPaths boost(grid, costs);
            Pathfinder finder(grid);
            for (const int budget : {Pathfinder::unreached, 7, 40}) {
                const int source =
                    grid.cellAt({int(random.below(grid.size().width())), int(random.below(grid.size().height()))});
                const std::vector<int> &expected = boost.costsFrom(source);
                finder.spread(costs, std::array{source}, budget);
                grid.forEachCell([&](int cell) {
                    QCOMPARE(finder.costTo(cell), expected[cell] <= budget ? expected[cell] : Pathfinder::unreached);
                });

                const int goal = finder.reached()[random.below(finder.reached().size())];
                const std::vector<int> path = finder.pathTo(goal, costs);
                int paid = 0;
                for (size_t step = 1; step < path.size(); ++step) {
                    QCOMPARE(grid.distance(path[step - 1], path[step]), 1);
                    paid += costs[path[step]];
                }
                QCOMPARE(std::tuple(path.front(), path.back(), paid), std::tuple(source, goal, expected[goal]));
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestGrid)
#include "tst_grid.moc"
