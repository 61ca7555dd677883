#pragma once

#include "game/content/tacticsrecords.h"

#include <span>

// A behaviour tree's shape.
namespace sefer {

constexpr bool takesChildren(NodeType type)
{
    return type <= NodeType::Inverter;
}

constexpr bool takesOneChild(NodeType type)
{
    return type == NodeType::Succeeder || type == NodeType::Inverter;
}

/// Just past the last of a node's descendants.
inline int endOf(std::span<const Node> nodes, int node)
{
    int end = node + 1;
    while (end < std::ssize(nodes) && nodes[end].depth > nodes[node].depth)
        ++end;
    return end;
}

/// What a unit does without a tree, and what a new tree starts as: it moves, warily once it is hurt, and then attacks.
inline const Behaviour &defaultBehaviour()
{
    using enum NodeType;
    static const Behaviour tree{.nodes = {{0, Sequence},
                                          {1, Succeeder},
                                          {2, Selector},
                                          {3, Sequence},
                                          {4, HealthBelow},
                                          {4, Succeeder},
                                          {.depth = 5, .type = Move, .dealt = 0.9, .received = -1},
                                          {3, Move},
                                          {1, EnemiesInRange},
                                          {1, Attack}}};
    return tree;
}

} // namespace sefer
