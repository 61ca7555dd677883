#pragma once

#include "game/content/outline.h"

// What a designer can do to a behaviour tree. Each gives the index of the node that is then in hand, or nothing if it
// cannot be done, and then changes nothing.
namespace sefer {

using Nodes = std::vector<Node>;

/// A succeeder or an inverter goes round the node at `near`. Another goes into it if there is room, and else after it.
std::optional<int> addNode(Nodes &nodes, int near, NodeType type);
/// With its descendants; but the child of a succeeder or an inverter takes its place.
std::optional<int> removeNode(Nodes &nodes, int node);
/// With its descendants, to stand at that depth before what is now at `before`.
std::optional<int> moveNode(Nodes &nodes, int node, int before, int depth);
/// Past the sibling before (-1) or after (1) it.
std::optional<int> shiftNode(Nodes &nodes, int node, int direction);
/// Into the sibling before it (1), or out of its parent (-1).
std::optional<int> nestNode(Nodes &nodes, int node, int direction);

} // namespace sefer
