#include "game/battle/crowd.h"

#include <algorithm>
#include <set>

namespace sefer {

void addCrowd(BattleSetup &setup, std::array<int, 2> counts)
{
    if (counts == std::array{0, 0})
        return;
    std::array<std::vector<Combatant>, 2> models;
    for (const Combatant &combatant : setup.combatants) {
        if (!combatant.isSummoned())
            models.at(size_t(combatant.side)).push_back(combatant);
    }
    for (const size_t side : {0, 1}) {
        if (models.at(side).empty())
            models.at(side) = models.at(1 - side);
    }

    // Square, like the usual board, with each side's block within its three eighths.
    const auto largest = double(std::max(counts[0] + models[0].size(), counts[1] + models[1].size()));
    const int size = std::max(setup.columns, int(std::ceil(std::sqrt(largest * 8 / 3))));
    std::set<std::pair<int, int>> taken;
    for (Combatant &combatant : setup.combatants) {
        if (combatant.side == Side::Enemy)
            combatant.cell.column += size - setup.columns;
        taken.emplace(combatant.cell.column, combatant.cell.row);
    }
    setup.columns = setup.rows = size;

    for (const Side side : {Side::Player, Side::Enemy}) {
        const std::vector<Combatant> &own = models.at(size_t(side));
        for (int added = 0, place = 0; added < counts.at(size_t(side)) && !own.empty(); ++place) {
            const Cell cell{side == Side::Player ? place / size : size - 1 - place / size, place % size};
            if (!taken.emplace(cell.column, cell.row).second)
                continue;
            const Combatant &model = own[added++ % own.size()];
            setup.combatants.push_back({side, model.loadout, model.stats, cell});
        }
    }
}

} // namespace sefer
