#include "game/balance/findings.h"

#include "game/battle/phrases.h"
#include "game/campaign/progress.h"

namespace sefer {
namespace {

constexpr double spikeFactor = 4;
constexpr int wallTries = 10;
constexpr double wallWinRate = 0.15;
constexpr double timeoutShare = 0.05;
constexpr int trivialStretch = 8;
constexpr double trivialHealthLeft = 0.85;
constexpr double dominanceFactor = 5;
constexpr double idlePurchases = 10;

struct Examiner {
    void add(const char *kind, const Record &record, const QString &message)
    {
        findings.push_back({kind, record.id, record.file, message});
    }

    // By the enemies' own numbers, because a strong army's win rate would hide it.
    void findSpikes()
    {
        std::vector<double> powers(stages.size());
        std::ranges::transform(stages, powers.begin(),
                               [&](const Stage &stage) { return enemyPowerOf(pack, *stage.level); });
        for (size_t i = 1; i + 1 < stages.size(); ++i) {
            const double neighbour = std::max(powers[i - 1], powers[i + 1]);
            if (neighbour > 0 && powers[i] > spikeFactor * neighbour && !bossOf(pack, *stages[i].level)) {
                add("spike", *stages[i].level,
                    //: %1 is a level's number, %L2 a factor such as 4.5.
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
                    //: %1 is a level's number; of %Ln simulated plays of the campaign, %L2 get no further.
                    Finding::tr("Level %1 stops %L2 of the %Ln run(s) that got there.", nullptr,
                                int(level.armies.size()))
                        .arg(i)
                        .arg(level.stuckRuns));
            } else if (level.mostTries > wallTries
                       || (level.armies.size() >= 10 && level.firstTryWinRate() < wallWinRate)) {
                add("wall", record,
                    //: %1 is a level's number, %L2 and %Ln count simulated plays of the campaign, and %L3 counts tries.
                    Finding::tr("Level %1 is won at the first try in %L2 of %Ln run(s), and the most tries are %L3.",
                                nullptr, int(level.armies.size()))
                        .arg(i)
                        .arg(level.firstTryWins)
                        .arg(level.mostTries));
            }
            if (level.timeouts > timeoutShare * level.battles)
                add("timeouts", record,
                    //: %1 is a level's number; %L2 and %Ln count battles.
                    Finding::tr("At level %1, time runs out in %L2 of %Ln battle(s).", nullptr, int(level.battles))
                        .arg(i)
                        .arg(level.timeouts));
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
                    //: %1 and %2 are the numbers of the first and the last of these levels.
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
        std::map<Rarity, std::vector<std::pair<double, const Equipment *>>> gainsByRarity;
        for (const Equipment &item : pack.equipment) {
            const double gain = gainsByRarity[item.rarity].emplace_back(gainFrom(pack, types, item), &item).first;
            // Power counts neither reach nor speed nor mass, which is what such an item may be for.
            if (gain <= 0 && !item.attackKind && !item.attackRange && item.speedShare <= 0 && item.bonusMass <= 0
                && item.set.isEmpty())
                //: %1 is an item's id.
                add("useless_item", item, Finding::tr("“%1” makes no pawn stronger.").arg(item.id));
        }
        for (auto &[rarity, gains] : gainsByRarity) {
            std::ranges::stable_sort(gains, std::greater(), [](const auto &entry) { return entry.first; });
            const double usual = gains[gains.size() / 2].first;
            for (const auto &[gain, item] : gains) {
                if (usual > 0 && gain > dominanceFactor * usual)
                    add("dominant_item", *item,
                        //: %1 is an item's id; %2 and %3 are percentages with their signs.
                        Finding::tr("“%1” adds %2 to a pawn’s power, where the usual item of its rarity adds %3.")
                            .arg(item->id, percentText(gain), percentText(usual)));
            }
        }
    }

    void findOddUnits(const Study &study)
    {
        for (const Unit *type : study.pawnTypes) {
            const auto isRival = [&](const Unit *other) { return other != type && other->kind == type->kind; };
            int contested = 0;
            int used = 0;
            int alone = 0;
            for (const BestArmy &army : study.bestArmies) {
                if (!std::ranges::contains(army.forHire, type) || std::ranges::none_of(army.forHire, isRival))
                    continue;
                ++contested;
                used += int(std::ranges::contains(army.pawns, type));
                alone += int(std::ranges::count(army.pawns, type) > 1 && std::ranges::none_of(army.pawns, isRival));
            }
            if (contested > 0 && used == 0) {
                add("useless_unit", *type,
                    //: %1 is a unit's id.
                    Finding::tr("“%1” is in no chapter’s best army, where there is a choice.").arg(type->id));
            } else if (contested > 1 && alone == contested) {
                add("dominant_unit", *type,
                    //: %1 is a unit's id; its kind is melee or ranged.
                    Finding::tr("“%1” takes every place of its kind in every chapter’s best army.").arg(type->id));
            }
        }
    }

    void findIdleGold()
    {
        const CampaignRules &rules = pack.rules.campaign;
        const double dearest =
            std::max({double(rules.pawnPrice), rules.lootBoxPrice * (1 + rules.lootBoxGrowth * pack.chapters.size()),
                      double(rules.rankPrice) * (rules.maxRank - 1)});
        const auto rich = std::ranges::find_if(
            survey.levels, [&](const LevelSurvey &level) { return level.medianGoldUnspent > idlePurchases * dearest; });
        if (rich != survey.levels.end()) {
            add("idle_gold", *stages[rich - survey.levels.begin()].level,
                //: %1 and %3 are levels' numbers, and %L2 is an amount of gold.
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

double gainFrom(const Pack &pack, const std::vector<const Unit *> &pawnTypes, const Equipment &item)
{
    double best = -1;
    for (const Unit *type : pawnTypes) {
        Loadout loadout{type->id, (1 + pack.rules.campaign.maxRank) / 2};
        const double bare = Power::of(statsOf(pack, loadout)).value();
        loadout.wornIn(item.slot) = {item.id};
        if (bare > 0)
            best = std::max(best, Power::of(statsOf(pack, loadout)).value() / bare - 1);
    }
    return best;
}

std::vector<Finding> findingsOf(const Pack &pack, const Survey &survey, const Study &study)
{
    Examiner examiner{pack, survey};
    examiner.findSpikes();
    examiner.findWallsAndTimeouts();
    examiner.findTrivialStretches();
    examiner.findOddItems();
    examiner.findOddUnits(study);
    examiner.findIdleGold();
    return examiner.findings;
}

} // namespace sefer
