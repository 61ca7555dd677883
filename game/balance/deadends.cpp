#include "game/balance/deadends.h"

#include "game/balance/batch.h"
#include "game/campaign/progress.h"

namespace sefer {

Problems findDeadEnds(const Pack &pack)
{
    const std::vector<Stage> stages = stagesOf(pack);
    if (stages.empty())
        return {};
    const Level &first = *stages.front().level;

    Problems problems;
    if (goldFor(pack, first, false) == 0) {
        problems.push_back({first.file, "gold_reward",
                            PackText::tr("The first level pays nothing, so a player without gold may be stuck."),
                            Problem::Severity::Warning});
    }
    for (const Unit *unit : pawnTypesIn(pack, stages)) {
        const BattleSetup alone = setupFor(pack, first, {{.loadout = {.unit = unit->id}}});
        if (limitFor(first, unit->kind) == 0 || runBatch(alone, {.runs = 20}).wins == 0) {
            problems.push_back(
                {first.file, "formation",
                 //: %1 is a unit's id.
                 PackText::tr(
                     "A lone “%1” without gear cannot win the first level, so a player left with only that may be stuck.")
                     .arg(unit->id),
                 Problem::Severity::Warning});
        }
    }
    return problems;
}

} // namespace sefer
