#pragma once

#include "game/content/random.h"
#include "game/grid/pathfinder.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

namespace sefer::testing {

/// A fifth of the cells are closed.
inline Costs randomCosts(const Grid &grid, int dearest, Random &random)
{
    Costs costs(grid.span());
    grid.forEachCell([&](int cell) { costs[cell] = random.below(5) == 0 ? 0 : 1 + random.below(dearest); });
    return costs;
}

/// The same map as Boost.Graph's most compact graph. Its neighbours come from columns and rows, not from the grid's
/// steps.
class BoostPaths {
public:
    BoostPaths(const Grid &grid, const Costs &costs)
        : m_graph(graphOf(grid, costs))
        , m_costs(grid.span())
    {
    }

    /// By cell.
    const std::vector<int> &costsFrom(int source)
    {
        boost::dijkstra_shortest_paths_no_color_map(
            m_graph, source,
            boost::weight_map(get(boost::edge_bundle, m_graph))
                .distance_map(boost::make_iterator_property_map(m_costs.begin(), get(boost::vertex_index, m_graph))));
        return m_costs;
    }

private:
    using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, int, boost::no_property,
                                                     unsigned, unsigned>;

    static Graph graphOf(const Grid &grid, const Costs &costs)
    {
        std::vector<std::pair<unsigned, unsigned>> edges;
        std::vector<int> weights;
        grid.forEachCell([&](int cell) {
            const QPoint place = grid.placeOf(cell);
            const int aside = place.y() % 2 == 0 ? -1 : 1;
            const std::array<QPoint, 6> ways{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {aside, 1}, {aside, -1}}};
            for (const QPoint way : std::span(ways).first(grid.isHexagonal() ? 6 : 4)) {
                if (const int beside = grid.cellAt(place + way); beside != nowhere && costs[beside] > 0) {
                    edges.emplace_back(cell, beside);
                    weights.push_back(costs[beside]);
                }
            }
        });
        return {boost::edges_are_sorted, edges.begin(), edges.end(), weights.begin(), unsigned(grid.span())};
    }

    Graph m_graph;
    std::vector<int> m_costs;
};

} // namespace sefer::testing
