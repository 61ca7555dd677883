#include "editor/behaviours/treeedits.h"
#include "editor/maps/stroke.h"
#include "game/content/random.h"
#include "game/content/recordschemas.h"
#include "tests/game/tactics/drill.h"

using namespace sefer;
using namespace sefer::testing;

namespace {

// The rows after a stroke through those places.
QString afterStroke(MapDraft &draft, const MapKit &kit, const QList<QPoint> &places)
{
    Stroke stroke(draft, kit, places.constFirst());
    for (const QPoint place : places)
        stroke.extendTo(place);
    stroke.finish();
    return draft.finished().rows.join('/');
}

} // namespace

class TestMapEdits : public QObject {
    Q_OBJECT

private slots:
    void eachToolPaintsItsCells()
    {
        const Drill drill({"..#..", "..#..", "..#.."}, {"foot 1 0,0", "foot 2 4,2"});
        const auto paint = [&](MapTool tool, int radius, const QList<QPoint> &places) {
            MapDraft draft(drill.pack, drill.map);
            return afterStroke(draft, {tool, radius, drill.pack.terrains.at("wood")}, places);
        };
        QCOMPARE(paint(MapTool::Brush, 0, {{0, 1}, {9, 1}}), "..#../fffff/..#..");
        QCOMPARE(paint(MapTool::Brush, 1, {{1, 1}}), ".f#../fff../.f#..");
        QCOMPARE(paint(MapTool::Fill, 0, {{4, 0}, {0, 0}}), "..#ff/..#ff/..#ff");
        QCOMPARE(paint(MapTool::Rectangle, 0, {{3, 1}, {0, 2}, {1, -4}}), ".fff./.fff./..#..");
        QCOMPARE(paint(MapTool::Eraser, 0, {{1, 0}, {3, 0}}), ".   ./..#../..#..");
        QCOMPARE(paint(MapTool::Fill, 0, {{-1, 0}}), "..#../..#../..#..");
    }

    void unitsAndPlacesStandOnlyOnCells()
    {
        const Drill drill({".. .."}, {"foot 1 0,0", "foot 2 4,0"});
        MapDraft draft(drill.pack, drill.map);
        afterStroke(draft, {.tool = MapTool::Soldier, .unit = "bird", .owner = 2}, {{1, 0}, {3, 0}});
        afterStroke(draft, {MapTool::Leader}, {{3, 0}});
        afterStroke(draft, {.tool = MapTool::Place, .owner = neutral}, {{1, 0}});
        QCOMPARE(afterStroke(draft, {MapTool::Eraser}, {{0, 0}, {1, 0}}), ".. ..");
        afterStroke(draft, {MapTool::Select}, {{3, 0}, {0, 0}});
        afterStroke(draft, {MapTool::Select}, {{4, 0}, {2, 0}});
        QVERIFY((draft.map().units == std::vector<MapUnit>{{"foot", 2, 4, 0}, {"bird", 2, 0, 0, true}}));
        QVERIFY((draft.map().places == std::vector<MapPlace>{{1, 0}}));

        draft.resize({3, 2}, &drill.pack.terrains.at("wood"));
        QCOMPARE(draft.finished().rows.join('/'), ".. /fff");
        QCOMPARE(draft.map().units.size(), 1);
    }

    void paintingLosesNothingOfAMapWithErrors()
    {
        Drill drill({"..."}, {"foot 1 0,0", "foot 2 2,0"});
        drill.map.rows = {".?şx"};
        drill.map.legend.push_back({"x", "gone"});
        MapDraft draft(drill.pack, drill.map);
        QCOMPARE(afterStroke(draft, {MapTool::Brush, 0, drill.pack.terrains.at("wall")}, {{0, 0}}), "#?şx");
        QCOMPARE(draft.finished().legend.back().terrain, "gone");
    }

    void theOtherPlayersKeepTheirUnitsAndTeamsWhenOneGoes()
    {
        Map map{.limitWinner = 3,
                .players = {{}, {}, {.team = 3}},
                .units = {{"a", 1}, {"b", 2}, {"c", 3}, {"d", 4}, {"e", neutral}}};
        forgetPlayer(map, 2);
        QVERIFY((map.units == std::vector<MapUnit>{{"a", 1}, {"c", 2}, {"d", 3}, {"e", neutral}}));
        QCOMPARE((QList{map.teamOf(1), map.teamOf(2), map.teamOf(3)}), (QList{1, 3, 3}));
    }

    void treeEditsKeepItAnOutlineAndTheNodeInHand()
    {
        Random random{5};
        Nodes nodes = defaultBehaviour().nodes;
        int moves = 0;
        for (int step = 0; step < 4000; ++step) {
            const int node = int(random.below(nodes.size()));
            const int target = int(random.below(nodes.size()));
            const int direction = random.below(2) == 0 ? -1 : 1;
            const auto kind = random.below(nodes.size() > 30 ? 4 : 6);
            nodes[node].note = QString::number(step);
            const Nodes before = nodes;
            std::optional<int> inHand;
            if (kind == 0)
                inHand = removeNode(nodes, node);
            else if (kind == 1)
                inHand = shiftNode(nodes, node, direction);
            else if (kind == 2)
                inHand = nestNode(nodes, node, direction);
            else if (kind == 3)
                inHand = moveNode(nodes, node, endOf(nodes, target), nodes[target].depth + int(direction > 0));
            else
                inHand = addNode(nodes, node, NodeType(random.below(8)));

            QVERIFY(inHand || nodes == before);
            if (inHand && kind >= 1 && kind <= 3) {
                QCOMPARE(nodes.at(*inHand).note, before[node].note);
                QCOMPARE(endOf(nodes, *inHand) - *inHand, endOf(before, node) - node);
                ++moves;
            }
            QCOMPARE(std::pair(nodes[0].depth, endOf(nodes, 0)), std::pair(0, int(nodes.size())));
            for (int index = 1; index < std::ssize(nodes); ++index) {
                const Node &above = nodes[index - 1];
                QVERIFY(nodes[index].depth <= above.depth + int(takesChildren(above.type)));
                QVERIFY(!takesOneChild(above.type) || nodes[index].depth <= above.depth
                        || endOf(nodes, index) == endOf(nodes, index - 1));
            }
        }
        QVERIFY(moves > 200);
    }
};

QTEST_GUILESS_MAIN(TestMapEdits)
#include "tst_mapedits.moc"
