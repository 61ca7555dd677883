#include "game/grid/pathfinder.h"

#include <bit>
#include <utility>

namespace sefer {

Pathfinder::Pathfinder(const Grid &grid)
    : m_grid(grid)
    , m_cost(grid.span(), unreached)
    , m_reached(grid.span())
    , m_next(grid.span())
{
}

void Pathfinder::spread(const Costs &costs, std::span<const int> sources, int budget,
                        std::span<const std::int16_t> taken)
{
    for (const int cell : reached())
        m_cost[cell] = unreached;
    m_count = 0;
    for (const int source : sources) {
        if (std::exchange(m_cost[source], 0) == unreached)
            m_reached[m_count++] = source;
    }
    if (m_grid.isHexagonal())
        (this->*(taken.empty() ? &Pathfinder::run<6, false> : &Pathfinder::run<6, true>))(costs.data(), budget,
                                                                                          taken.data());
    else
        (this->*(taken.empty() ? &Pathfinder::run<4, false> : &Pathfinder::run<4, true>))(costs.data(), budget,
                                                                                          taken.data());
}

// Dijkstra's search, with a ring of buckets for its queue. A step costs the same from every side, so the first way
// found to a cell is its cheapest, and no cell is queued twice.
template<int StepCount, bool MindsTaken>
void Pathfinder::run(const std::uint8_t *costs, int budget, const std::int16_t *taken)
{
    constexpr int ring = std::bit_ceil(unsigned(maxStepCost + 1));
    std::array<int, ring> buckets{};
    buckets.fill(nowhere);
    std::array<int, StepCount> steps{};
    std::ranges::copy(m_grid.steps(), steps.begin());
    int *const cost = m_cost.data();
    int *const next = m_next.data();
    int *end = m_reached.data() + m_count;
    for (const int source : reached())
        next[source] = std::exchange(buckets[0], source);

    const int *done = m_reached.data(); // only counts the cells that have left the queue
    for (int spent = 0; done != end; ++spent) {
        const int *const fresh = end;
        for (int cell = std::exchange(buckets[spent % ring], nowhere); cell != nowhere; cell = next[cell], ++done) {
            // Without branches, since whether a neighbour is new cannot be foretold.
            for (const int step : steps) {
                const int beside = cell + step;
                const int price = costs[beside];
                const int former = cost[beside];
                const int opens = int(former == unreached) & int(unsigned(price - 1) < unsigned(budget - spent))
                                  & int(!MindsTaken || taken[beside] < 0);
                cost[beside] = former ^ ((former ^ (spent + price)) & -opens);
                *end = beside;
                end += opens;
            }
        }
        for (const int cell : std::span<const int>(fresh, end))
            next[cell] = std::exchange(buckets[unsigned(cost[cell]) % ring], cell);
    }
    m_count = end - m_reached.data();
}

std::vector<int> Pathfinder::pathTo(int cell, const Costs &costs) const
{
    std::vector<int> path{cell};
    for (int direction = m_grid.steps().front(); m_cost[cell] > 0; path.push_back(cell)) {
        const auto leadsBack = [&](int step) { return m_cost[cell + step] == m_cost[cell] - costs[cell]; };
        if (!leadsBack(direction))
            direction = *std::ranges::find_if(m_grid.steps(), leadsBack);
        cell += direction;
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace sefer
