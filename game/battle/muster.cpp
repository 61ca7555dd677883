#include "game/battle/muster.h"

#include <algorithm>
#include <numeric>

namespace sefer {
namespace {

struct Block {
    std::vector<Combatant> combatants; ///< Their columns count back from the front.
    int depth = 0;
};

// A unit wider than a cell takes as many cells as it needs each way. Each column is centred.
Block formUp(const Pack &pack, Side side, std::vector<Squad> squads, int rows)
{
    std::ranges::stable_partition(
        squads, [&](const Squad &squad) { return pack.units.at(squad.unit).kind == AttackKind::Melee; });
    Block block;
    for (const Squad &squad : squads) {
        const Loadout loadout{.unit = squad.unit, .rank = squad.rank};
        const Stats stats = statsOf(pack, loadout);
        const int span = int(std::ceil(2 * stats.radius / pack.rules.battle.cellSize));
        for (int left = squad.count; left > 0; block.depth += span) {
            const int abreast = std::min(left, rows / span);
            for (int i = 0; i < abreast; ++i) {
                const Cell cell{block.depth + span / 2, (rows - abreast * span) / 2 + i * span + span / 2};
                block.combatants.push_back({side, loadout, stats, cell});
            }
            left -= abreast;
        }
    }
    return block;
}

} // namespace

int headsOf(const std::vector<Squad> &squads)
{
    return std::transform_reduce(squads.begin(), squads.end(), 0, std::plus(), std::mem_fn(&Squad::count));
}

BattleSetup musterSetup(const Pack &pack, const std::vector<Squad> &company, const std::vector<Squad> &horde)
{
    const auto depthFor = [](int size) { return size * deploymentColumns / boardSize; };
    const int most = std::max(headsOf(company), headsOf(horde));
    for (int size = boardSize;; ++size) {
        if (size * depthFor(size) < most)
            continue;
        std::array blocks{formUp(pack, Side::Player, company, size), formUp(pack, Side::Enemy, horde, size)};
        const int depth = std::max(blocks[0].depth, blocks[1].depth);
        if (depth > depthFor(size))
            continue;
        BattleSetup setup{.rules = pack.rules.battle, .columns = size, .rows = size, .abilities = pack.abilities};
        for (Block &block : blocks) {
            for (Combatant &combatant : block.combatants) {
                const int fromEdge = depth - 1 - combatant.cell.column;
                combatant.cell.column = combatant.side == Side::Player ? fromEdge : size - 1 - fromEdge;
                setup.combatants.push_back(std::move(combatant));
            }
        }
        addSummoned(pack, setup, 1);
        return setup;
    }
}

} // namespace sefer
