#include "game/balance/patterns.h"

#include "game/battle/geometry.h"

#include <algorithm>

namespace sefer {
namespace {

// The cell with the least is the one that fits the pattern best.
double misfitOf(Cell cell, const Unit &unit, Pattern pattern, double middle)
{
    const double depth = cell.column - firstEnemyColumn;
    const double aside = std::abs(cell.row - middle);
    const bool shoots = unit.kind == AttackKind::Ranged;
    if (unit.boss)
        return std::abs(depth - 2) + aside;
    switch (pattern) {
    case Pattern::Line:
        return boardSize * std::abs(depth - (shoots ? 2.1 : 0.9)) + aside;
    case Pattern::Wedge:
        return shoots ? 3 - depth + aside / 2 : 3 * std::abs(depth - std::floor(aside)) + depth;
    case Pattern::Flanks:
        return 1.6 * std::min(cell.row, boardSize - 1 - cell.row) + (shoots ? 3 - depth : depth);
    case Pattern::Screen:
        break;
    }
    return 2.6 * (shoots ? 3 - depth : std::abs(depth - 1.9)) + aside;
}

} // namespace

std::vector<Placement> arrange(std::vector<const Unit *> units, Pattern pattern, double middle, int wave)
{
    std::vector<Cell> free;
    for (int column = firstEnemyColumn; column < boardSize; ++column) {
        for (int row = 0; row < boardSize; ++row)
            free.push_back({column, row});
    }
    std::ranges::stable_sort(units, {}, [&](const Unit *unit) {
        return std::pair(!unit->boss, (unit->kind == AttackKind::Ranged) != (pattern == Pattern::Screen));
    });
    std::vector<Placement> placements;
    for (const Unit *unit : units) {
        const auto cell =
            std::ranges::min_element(free, {}, [&](Cell one) { return misfitOf(one, *unit, pattern, middle); });
        placements.push_back({unit->id, cell->column, cell->row, wave});
        free.erase(cell);
    }
    return placements;
}

} // namespace sefer
