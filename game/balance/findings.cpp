#include "game/balance/findings.h"

#include "game/balance/power.h"
#include "game/campaign/progress.h"

namespace sefer {
namespace {

constexpr double spikeFactor = 4;
constexpr int wallTries = 10;
constexpr double wallWinRate = 0.15;
constexpr double timeoutShare = 0.05;
constexpr int trivialStretch = 8;
constexpr double trivialHealthLeft = 0.85;
constexpr double dominanceFactor = 2.5;
constexpr double idlePurchases = 10;

struct Examiner {
    void add(const char *kind, const Record &record, const QString &message)
    {
        findings.push_back({kind, record.id, record.file, message});
    }

    bool hasBoss(const Level &level) const
    {
        return std::ranges::any_of(pack.formations.at(level.formation).enemies,
                                   [&](const Placement &enemy) { return pack.units.at(enemy.unit).boss; });
    }

    // By the enemies' own numbers, because a strong army's win rate would hide it.
    void findSpikes()
    {
        std::vector<double> powers(stages.size());
        std::ranges::transform(stages, powers.begin(),
                               [&](const Stage &stage) { return enemyPowerOf(pack, *stage.level); });
        for (size_t i = 1; i + 1 < stages.size(); ++i) {
            const double neighbour = std::max(powers[i - 1], powers[i + 1]);
            if (neighbour > 0 && powers[i] > spikeFactor * neighbour && !hasBoss(*stages[i].level)) {
                add("spike", *stages[i].level,
                    Finding::tr("Level %1 has %L2 times the enemy power of the levels beside it, and no boss.")
                        .arg(i + 1)
                        .arg(powers[i] / neighbour, 0, 'f', 1));
            }
        }
    }

    void findWallsAndTimeouts()
    {
        for (size_t i = 0; const LevelSurvey &level : survey.levels) {
            const Level &record = *stages[i++].level;
            if (level.stuckRuns > 0) {
                add("wall", record,
                    Finding::tr("Level %1 stops %2 of the %3 runs that reach it.")
                        .arg(i)
                        .arg(level.stuckRuns)
                        .arg(level.armies.size()));
            } else if (level.mostTries > wallTries
                       || (level.armies.size() >= 10 && level.firstTryWinRate() < wallWinRate)) {
                add("wall", record,
                    Finding::tr("Level %1 is won at the first try in %2 of %3 runs, and takes up to %4 tries.")
                        .arg(i)
                        .arg(level.firstTryWins)
                        .arg(level.armies.size())
                        .arg(level.mostTries));
            }
            if (level.timeouts > timeoutShare * level.battles)
                add("timeouts", record,
                    Finding::tr("At level %1, %2 of %3 battles run out of time.")
                        .arg(i)
                        .arg(level.timeouts)
                        .arg(level.battles));
        }
    }

    void findTrivialStretches()
    {
        const auto isTrivial = [](const LevelSurvey &level) {
            return level.firstTryWinRate() == 1 && level.medianHealthLeft > trivialHealthLeft;
        };
        const auto &levels = survey.levels;
        for (auto first = std::ranges::find_if(levels, isTrivial); first != levels.end();) {
            const auto end = std::find_if_not(first, levels.end(), isTrivial);
            if (end - first >= trivialStretch) {
                add("trivial", *stages[first - levels.begin()].level,
                    Finding::tr("Levels %1 to %2 are always won at the first try, with hardly a wound.")
                        .arg(first - levels.begin() + 1)
                        .arg(end - levels.begin()));
            }
            first = std::find_if(end, levels.end(), isTrivial);
        }
    }

    void findOddItems()
    {
        const std::vector<const Unit *> types = pawnTypesIn(pack, stages);
        std::vector<std::pair<double, const Equipment *>> gains;
        for (const Equipment &item : pack.equipment) {
            const double gain = gains.emplace_back(gainFrom(pack, types, item), &item).first;
            // Power does not count reach, which is what such a weapon may be for.
            if (gain <= 0 && !item.attackKind && !item.attackRange)
                add("useless_item", item, Finding::tr("“%1” makes no pawn stronger.").arg(item.id));
        }
        std::ranges::stable_sort(gains, std::greater(), [](const auto &entry) { return entry.first; });
        if (gains.size() >= 3 && gains[1].first > 0 && gains[0].first > dominanceFactor * gains[1].first) {
            add("dominant_item", *gains[0].second,
                Finding::tr("“%3” adds %L1% to a pawn’s power, where no other item adds more than %L2%.")
                    .arg(qRound64(100 * gains[0].first))
                    .arg(qRound64(100 * gains[1].first))
                    .arg(gains[0].second->id));
        }
    }

    void findIdleGold()
    {
        const CampaignRules &rules = pack.rules.campaign;
        const double dearest = std::max(
            {double(rules.pawnPrice), double(rules.lootBoxPrice), double(rules.rankPrice) * (rules.maxRank - 1)});
        const auto rich = std::ranges::find_if(
            survey.levels, [&](const LevelSurvey &level) { return level.medianGoldUnspent > idlePurchases * dearest; });
        if (rich != survey.levels.end()) {
            add("idle_gold", *stages[rich - survey.levels.begin()].level,
                Finding::tr("From level %1 on, gold piles up unspent: %L2 by level %3.")
                    .arg(rich - survey.levels.begin() + 1)
                    .arg(qRound64(survey.levels.back().medianGoldUnspent))
                    .arg(survey.levels.size()));
        }
    }

    const Pack &pack;
    const Survey &survey;
    std::vector<Stage> stages = stagesOf(pack);
    std::vector<Finding> findings;
};

} // namespace

double enemyPowerOf(const Pack &pack, const Level &level)
{
    Power power;
    for (const Combatant &enemy : enemiesOf(pack, level))
        power += enemy.stats;
    return power.value();
}

double gainFrom(const Pack &pack, const std::vector<const Unit *> &pawnTypes, const Equipment &item)
{
    double best = -1;
    for (const Unit *type : pawnTypes) {
        Loadout loadout{type->id, (1 + pack.rules.campaign.maxRank) / 2};
        const double bare = powerOf(statsOf(pack, loadout));
        loadout.wornIn(item.slot) = item.id;
        if (bare > 0)
            best = std::max(best, powerOf(statsOf(pack, loadout)) / bare - 1);
    }
    return best;
}

std::vector<Finding> findingsOf(const Pack &pack, const Survey &survey)
{
    Examiner examiner{pack, survey};
    examiner.findSpikes();
    examiner.findWallsAndTimeouts();
    examiner.findTrivialStretches();
    examiner.findOddItems();
    examiner.findIdleGold();
    return examiner.findings;
}

} // namespace sefer
