#include "editor/behaviours/treeedits.h"

#include "game/content/recordschemas.h"

namespace sefer {
namespace {

// The last node before `index` that is no deeper than that; negative if there is none.
int lastWithin(const Nodes &nodes, int index, int depth)
{
    int found = index - 1;
    while (found >= 0 && nodes[found].depth > depth)
        --found;
    return found;
}

int parentOf(const Nodes &nodes, int node)
{
    return lastWithin(nodes, node, nodes[node].depth - 1);
}

std::optional<int> siblingBefore(const Nodes &nodes, int node)
{
    const int found = lastWithin(nodes, node, nodes[node].depth);
    return found >= 0 && nodes[found].depth == nodes[node].depth ? std::optional(found) : std::nullopt;
}

bool hasRoom(const Nodes &nodes, int parent)
{
    return takesChildren(nodes[parent].type)
           && (!takesOneChild(nodes[parent].type) || endOf(nodes, parent) == parent + 1);
}

void deepen(Nodes &nodes, int first, int end, int by)
{
    for (int index = first; index < end; ++index)
        nodes[index].depth += by;
}

} // namespace

std::optional<int> addNode(Nodes &nodes, int near, NodeType type)
{
    if (nodes.size() >= limits::treeNodes)
        return {};
    if (nodes.empty()) {
        nodes.push_back({0, type});
        return 0;
    }
    const auto wrap = [&](int node, NodeType wrapper) {
        const int depth = nodes[node].depth;
        deepen(nodes, node, endOf(nodes, node), 1);
        nodes.insert(nodes.begin() + node, {depth, wrapper});
        return node;
    };
    if (takesOneChild(type))
        return wrap(near, type);
    // The nearest ancestor with room takes it, after the branch that is in hand; a new root, if none has any.
    int parent = near;
    int at = endOf(nodes, near);
    while (parent >= 0 && !hasRoom(nodes, parent)) {
        at = endOf(nodes, parent);
        parent = parentOf(nodes, parent);
    }
    if (parent < 0) {
        parent = wrap(0, NodeType::Sequence);
        ++at;
    }
    nodes.insert(nodes.begin() + at, {nodes[parent].depth + 1, type});
    return at;
}

std::optional<int> removeNode(Nodes &nodes, int node)
{
    const int end = endOf(nodes, node);
    const bool unwraps = takesOneChild(nodes[node].type) && end > node + 1;
    if (node == 0 && !unwraps)
        return {};
    deepen(nodes, node + 1, end, -1);
    nodes.erase(nodes.begin() + node, nodes.begin() + (unwraps ? node + 1 : end));
    return std::min(node, int(nodes.size()) - 1);
}

std::optional<int> moveNode(Nodes &nodes, int node, int before, int depth)
{
    const int end = endOf(nodes, node);
    const int parent = lastWithin(nodes, before, depth - 1);
    const bool intoItself = parent >= node && parent < end;
    if (node == 0 || parent < 0 || intoItself || (parent != parentOf(nodes, node) && !hasRoom(nodes, parent)))
        return {};
    deepen(nodes, node, end, depth - nodes[node].depth);
    const auto at = [&](int index) { return nodes.begin() + index; };
    if (before <= node) {
        std::rotate(at(before), at(node), at(end));
        return before;
    }
    std::rotate(at(node), at(end), at(before));
    return before - (end - node);
}

std::optional<int> shiftNode(Nodes &nodes, int node, int direction)
{
    const int depth = nodes[node].depth;
    if (direction < 0) {
        const std::optional<int> sibling = siblingBefore(nodes, node);
        return sibling ? moveNode(nodes, node, *sibling, depth) : std::nullopt;
    }
    const int next = endOf(nodes, node);
    return next < std::ssize(nodes) && nodes[next].depth == depth ? moveNode(nodes, node, endOf(nodes, next), depth)
                                                                  : std::nullopt;
}

std::optional<int> nestNode(Nodes &nodes, int node, int direction)
{
    const int depth = nodes[node].depth + direction;
    if (direction > 0)
        return siblingBefore(nodes, node) ? moveNode(nodes, node, node, depth) : std::nullopt;
    const int parent = parentOf(nodes, node);
    return parent > 0 ? moveNode(nodes, node, endOf(nodes, parent), depth) : std::nullopt;
}

} // namespace sefer
