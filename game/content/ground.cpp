#include "game/content/ground.h"

namespace sefer {
namespace {

constexpr QLatin1String spareSymbols("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.#~^=+*%&@!?:;");

QSize sizeOf(const Map &map)
{
    qsizetype width = 0;
    for (const QString &row : map.rows)
        width = std::max(width, row.size());
    return QSize(int(width), int(map.rows.size())).boundedTo({maxMapSide, maxMapSide});
}

Terrain unknownTerrain(const QString &id)
{
    Terrain terrain{.colour = "#FF40FF"};
    terrain.id = id;
    return terrain;
}

} // namespace

int costOf(const Terrain &terrain, Gait gait)
{
    const std::array own{std::optional<int>(), terrain.horseCost, terrain.wingCost, terrain.swimCost};
    return std::clamp(own.at(size_t(gait)).value_or(terrain.obstacle ? 0 : terrain.cost), 0, maxStepCost);
}

Ground::Ground(const Grid &grid)
    : m_grid(grid)
    , m_cells(grid.span())
{
}

Ground::Ground(const Pack &pack, const Map &map)
    : Ground(Grid(map.grid == GridKind::Hexagonal, sizeOf(map)))
{
    for (const LegendEntry &entry : map.legend) {
        const Terrain *terrain = pack.terrains.find(entry.terrain);
        if (isSymbol(entry.symbol) && !m_symbols.contains(entry.symbol))
            add(entry.symbol[0], terrain ? *terrain : unknownTerrain(entry.terrain));
    }
    QChar last = Map::gap;
    std::uint8_t index = 0;
    for (int row = 0; row < m_grid.size().height(); ++row) {
        for (int cell = m_grid.cellAt({0, row}); const QChar symbol : QStringView(map.rows[row]).left(maxMapSide)) {
            if (std::exchange(last, symbol) != symbol) {
                index = std::uint8_t(m_symbols.indexOf(symbol) + 1);
                if (index == 0 && symbol != Map::gap)
                    index = add(symbol, unknownTerrain({}));
            }
            m_cells[cell++] = index;
        }
    }
}

std::uint8_t Ground::add(QChar symbol, const Terrain &terrain)
{
    if (m_terrains.size() == std::numeric_limits<std::uint8_t>::max())
        return 0;
    m_terrains.push_back(terrain);
    m_symbols += symbol;
    return std::uint8_t(m_terrains.size());
}

Ground Ground::blank(QSize size) const
{
    Ground other = *this;
    other.m_grid = Grid(m_grid.isHexagonal(), size);
    other.m_cells.assign(other.m_grid.span(), 0);
    return other;
}

bool Ground::set(int cell, const Terrain *terrain)
{
    if (!terrain) {
        m_cells[cell] = 0;
        return true;
    }
    const size_t index = std::ranges::find(m_terrains, terrain->id, &Terrain::id) - m_terrains.begin();
    if (index == m_terrains.size()) {
        // A letter of its id where one is free, so that the file can be read.
        const QString wanted = terrain->id + spareSymbols;
        const auto symbol =
            std::ranges::find_if(wanted, [this](QChar one) { return isSymbol(one) && !m_symbols.contains(one); });
        if (symbol == wanted.end() || add(*symbol, *terrain) == 0)
            return false;
    }
    m_cells[cell] = std::uint8_t(index + 1);
    return true;
}

Costs Ground::costsFor(Gait gait) const
{
    Costs byTerrain{0};
    for (const Terrain &terrain : m_terrains)
        byTerrain.push_back(costOf(terrain, gait));
    Costs costs(m_cells.size());
    std::ranges::transform(m_cells, costs.begin(), [&](std::uint8_t index) { return byTerrain[index]; });
    return costs;
}

void Ground::storeIn(Map &map) const
{
    const QString symbols = Map::gap + m_symbols;
    std::vector<bool> used(symbols.size());
    map.grid = m_grid.isHexagonal() ? GridKind::Hexagonal : GridKind::Square;
    map.rows.clear();
    for (int row = 0; row < m_grid.size().height(); ++row) {
        const std::span cells = std::span(m_cells).subspan(m_grid.cellAt({0, row}), m_grid.size().width());
        QString &text = map.rows.emplace_back(qsizetype(cells.size()), Map::gap);
        std::ranges::transform(cells, text.begin(), [&](std::uint8_t index) {
            used[index] = true;
            return symbols[index];
        });
    }
    map.legend.clear();
    for (size_t index = 0; index < m_terrains.size(); ++index) {
        if (used[index + 1] && !m_terrains[index].id.isEmpty())
            map.legend.push_back({m_symbols[qsizetype(index)], m_terrains[index].id});
    }
}

} // namespace sefer
