#pragma once

#include "game/grid/grid.h"

#include <cstdint>
#include <limits>

namespace sefer {

constexpr int maxStepCost = 30;
/// By cell, what it costs to step there. 0 closes a cell, and the grid's border is closed.
using Costs = std::vector<std::uint8_t>;

/// Finds cheapest ways. A search takes time for the cells that it reaches, whatever the size of the grid.
class Pathfinder {
public:
    static constexpr int unreached = std::numeric_limits<int>::max();

    explicit Pathfinder(const Grid &grid);

    /// From the nearest of the sources, which may be closed, to every cell that costs at most `budget`.
    /// Where `taken` is given, a cell whose entry there is not negative is closed too.
    void spread(const Costs &costs, std::span<const int> sources, int budget = unreached,
                std::span<const std::int16_t> taken = {});

    /// Of the last search, the sources first.
    std::span<const int> reached() const { return std::span(m_reached).first(m_count); }
    int costTo(int cell) const { return m_cost[cell]; }
    /// From its source to a reached cell, with both. It keeps its direction where that costs no more.
    std::vector<int> pathTo(int cell, const Costs &costs) const;

private:
    template<int StepCount, bool MindsTaken>
    void run(const std::uint8_t *costs, int budget, const std::int16_t *taken);

    Grid m_grid;
    std::vector<int> m_cost;
    std::vector<int> m_reached;
    std::vector<int> m_next; ///< By cell: the next in its bucket.
    size_t m_count = 0;
};

} // namespace sefer
