#include "game/tactics/skirmish.h"

#include "game/campaign/progress.h"
#include "game/content/random.h"
#include "game/grid/gridplan.h"
#include "game/tactics/scenario.h"

#include <QRegularExpression>

#include <numbers>

namespace sefer::tactics {
namespace {

// `x` and `y` run from -1 to 1.
bool covers(Outline outline, double x, double y)
{
    switch (outline) {
    case Outline::Oval:
        return std::hypot(x, y) <= 1;
    case Outline::Diamond:
        return std::abs(x) + std::abs(y) <= 1.01;
    case Outline::Triangle:
        return 2 * std::abs(x) <= y + 1.2;
    default:
        return true;
    }
}

bool isOpenToAll(const Terrain &terrain)
{
    return std::ranges::all_of(allGaits, [&](Gait gait) { return costOf(terrain, gait) > 0; });
}

// Those that the campaign hires, or else all its other units but the bosses; or whatever there is.
std::vector<const Unit *> rosterOf(const Pack &pack, bool horde)
{
    const std::vector<const Unit *> pawns = pawnTypesIn(pack, stagesOf(pack));
    std::vector<const Unit *> all;
    std::vector<const Unit *> creatures;
    for (const Unit &unit : pack.units) {
        all.push_back(&unit);
        if (!unit.boss && !std::ranges::contains(pawns, &unit))
            creatures.push_back(&unit);
    }
    const std::vector<const Unit *> &wanted = horde ? creatures : pawns;
    return wanted.empty() ? all : wanted;
}

class Surveyor {
public:
    Surveyor(const Pack &pack, const Skirmish &skirmish, const Terrain &plain)
        : m_pack(pack)
        , m_skirmish(skirmish)
        , m_plain(plain)
        , m_side(sideFor(skirmish))
        , m_map(blankMap(plain, skirmish.grid, {m_side, m_side}, Outline::Rectangle))
        , m_ground(pack, m_map)
        , m_random{skirmish.seed}
    {
    }

    Map survey() &&
    {
        strew();
        for (int owner = 1; const SkirmishSide &side : m_skirmish.players) {
            m_map.players.push_back({.team = side.team});
            encamp(owner++, rosterOf(m_pack, side.horde));
        }
        m_map.id = Skirmish::mapId;
        m_map.roundLimit = 30 + m_side;
        m_ground.storeIn(m_map);
        return std::move(m_map);
    }

private:
    // Even, so that hexagons too can be turned half round.
    static int sideFor(const Skirmish &skirmish)
    {
        const double needed = 2.6 * std::sqrt(skirmish.soldiers * double(skirmish.players.size()));
        return std::min((std::max(skirmish.side, int(needed)) + 1) / 2 * 2, maxMapSide);
    }

    const Grid &grid() const { return m_ground.grid(); }
    int oppositeOf(int cell) const { return grid().cellAt(QPoint(m_side - 1, m_side - 1) - grid().placeOf(cell)); }

    void lay(int cell, const Terrain &terrain)
    {
        m_ground.set(cell, &terrain);
        m_ground.set(oppositeOf(cell), &terrain);
    }

    // Patches of all that slows, shelters or blocks.
    void strew()
    {
        std::vector<const Terrain *> features;
        for (const Terrain &terrain : m_pack.terrains) {
            if (terrain.wild)
                features.push_back(&terrain);
        }
        for (int patch = 0; !features.empty() && patch < m_side * m_side / 24; ++patch) {
            const Terrain &terrain = *features[m_random.below(features.size())];
            QPoint place(int(m_random.below(m_side)), int(m_random.below(m_side)));
            for (auto left = 2 + m_random.below(terrain.obstacle ? 4 : 7); left > 0 && grid().cellAt(place) != nowhere;
                 --left) {
                lay(grid().cellAt(place), terrain);
                (m_random.below(2) == 0 ? place.rx() : place.ry()) += m_random.below(2) == 0 ? 1 : -1;
            }
        }
    }

    // The cells nearest to the player's point on a ring. Those of the second half mirror the first's.
    std::vector<int> campOf(int owner) const
    {
        const int players = int(m_skirmish.players.size());
        const bool mirrors = players % 2 == 0 && owner > players / 2;
        const double angle = 2 * std::numbers::pi * (owner - 1 - (mirrors ? players / 2 : 0)) / players;
        const double middle = (m_side - 1) / 2.0;
        const int home = grid().cellAt(
            QPointF(middle * (1 - 0.8 * std::cos(angle)), middle * (1 - 0.8 * std::sin(angle))).toPoint());
        std::vector<int> cells;
        grid().forEachCell([&](int cell) { cells.push_back(cell); });
        std::ranges::stable_sort(cells, {}, [&](int cell) { return grid().distance(home, cell); });
        if (mirrors)
            std::ranges::transform(cells, cells.begin(), [this](int cell) { return oppositeOf(cell); });
        std::erase_if(cells, [this](int cell) { return m_taken.contains(cell); });
        cells.resize(m_skirmish.soldiers);
        return cells;
    }

    void encamp(int owner, const std::vector<const Unit *> &roster)
    {
        const int centre = grid().cellAt({m_side / 2, m_side / 2});
        std::vector<int> cells = campOf(owner);
        const auto clear = [this](int cell) {
            if (!isOpenToAll(*m_ground.at(cell)))
                lay(cell, m_plain);
        };
        std::ranges::for_each(grid().line(cells.front(), centre, grid().distance(cells.front(), centre)), clear);
        grid().forEachWithin(cells.front(), 1 + grid().distance(cells.front(), cells.back()), clear);
        grid().forEachWithin(centre, 2, clear);

        // Each player draws the same, and those who fight hand to hand stand in front.
        const size_t first = roster.size() > size_t(m_skirmish.soldiers) ? m_skirmish.seed % roster.size() : 0;
        std::vector<const Unit *> army;
        while (army.size() < cells.size())
            army.push_back(roster[(first + army.size()) % roster.size()]);
        std::ranges::stable_sort(army, {}, &Unit::kind);
        std::ranges::stable_sort(cells, {}, [&](int cell) {
            return grid().distance(cell, centre) + grid().distance(cell, oppositeOf(centre));
        });
        for (size_t i = 0; i < cells.size(); ++i) {
            const QPoint place = grid().placeOf(*m_taken.insert(cells[i]));
            lay(cells[i], m_plain);
            m_map.units.push_back({army[i]->id, owner, place.x(), place.y()});
        }
    }

    const Pack &m_pack;
    const Skirmish &m_skirmish;
    const Terrain &m_plain;
    int m_side;
    Map m_map;
    Ground m_ground;
    Random m_random;
    QSet<int> m_taken;
};

} // namespace

std::optional<Skirmish> Skirmish::named(const QString &name)
{
    static const QRegularExpression form(
        QRegularExpression::anchoredPattern("skirmish:(squares|hexagons):([2-8])(?::([0-9]{1,18}))?"));
    const QRegularExpressionMatch match = form.match(name);
    if (!match.hasMatch())
        return {};
    const int count = match.captured(2).toInt();
    Skirmish skirmish{.grid = match.captured(1) == "squares" ? GridKind::Square : GridKind::Hexagonal,
                      .side = 10 + (2 * count),
                      .players = {},
                      .seed = match.captured(3).toULongLong()};
    for (int team = 1; team <= count; ++team)
        skirmish.players.push_back({team});
    return skirmish;
}

const Terrain *plainTerrainOf(const Pack &pack)
{
    const auto rankOf = [](const Terrain &terrain) {
        return std::tuple(!isOpenToAll(terrain), terrain.cost, std::abs(terrain.defence),
                          terrain.colour != Terrain().colour);
    };
    const auto best = std::ranges::min_element(pack.terrains, {}, rankOf);
    return best == pack.terrains.end() || !isOpenToAll(*best) ? nullptr : &*best;
}

Map blankMap(const Terrain &terrain, GridKind grid, QSize size, Outline outline)
{
    Ground ground(Grid(grid == GridKind::Hexagonal, size));
    const GridPlan plan(ground.grid());
    const QRectF bounds = plan.bounds();
    ground.grid().forEachCell([&](int cell) {
        const QPointF offset = plan.centreOf(cell) - bounds.center();
        if (covers(outline, 2 * offset.x() / bounds.width(), 2 * offset.y() / bounds.height()))
            ground.set(cell, &terrain);
    });
    Map map;
    ground.storeIn(map);
    return map;
}

Result<Pack> withSkirmish(Pack pack, const Skirmish &skirmish)
{
    const Terrain *plain = plainTerrainOf(pack);
    if (!plain || pack.units.size() == 0)
        return failure(TacticsText::tr("A skirmish needs a pack with units, and a terrain that all can walk on."));
    if (std::ranges::all_of(skirmish.players,
                            [&](const SkirmishSide &side) { return side.team == skirmish.players.front().team; }))
        return failure(PackText::tr("All the players are in one team."));
    Map map = Surveyor(pack, skirmish, *plain).survey();
    if (const Map *namesake = pack.maps.find(map.id))
        map.file = namesake->file;
    pack.maps.add(std::move(map));
    return pack;
}

} // namespace sefer::tactics
