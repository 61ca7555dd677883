#include "game/campaign/progress.h"

#include <algorithm>

namespace sefer {
namespace {

const QString &idOf(const Stage &stage)
{
    return stage.level->id;
}

} // namespace

std::vector<Stage> reachedStages(const Pack &pack, const Profile &profile)
{
    const QSet<QString> cleared(profile.cleared.begin(), profile.cleared.end());
    const QSet<QString> opened(profile.opened.begin(), profile.opened.end());
    std::vector<Stage> reached;
    for (bool followsCleared = true; const Stage &stage : stagesOf(pack)) {
        const bool isCleared = cleared.contains(idOf(stage));
        if (std::exchange(followsCleared, isCleared) || isCleared || opened.contains(idOf(stage)))
            reached.push_back(stage);
    }
    return reached;
}

void noteOpenLevels(const Pack &pack, Profile &profile)
{
    QStringList opened;
    std::ranges::transform(reachedStages(pack, profile), std::back_inserter(opened), idOf);
    profile.opened = opened;
    profile.levelCount = int(stagesOf(pack).size());
}

Stage currentStage(const Pack &pack, const Profile &profile)
{
    const std::vector<Stage> stages = stagesOf(pack);
    return stages.at(std::ranges::find(stages, profile.level, idOf) - stages.begin());
}

Verdict<> chooseLevel(const Pack &pack, Profile &profile, const QString &levelId)
{
    if (std::ranges::count(reachedStages(pack, profile), levelId, idOf) == 0)
        return refuse(Refusal::Reason::LevelLocked);
    profile.level = levelId;
    return {};
}

std::vector<const Unit *> pawnTypesIn(const Pack &pack, std::span<const Stage> stages)
{
    std::vector<const Unit *> types;
    for (const Stage &stage : stages) {
        for (const Unit *unit :
             {pack.units.find(stage.level->playerMelee), pack.units.find(stage.level->playerRanged)}) {
            if (unit && std::ranges::find(types, unit) == types.end())
                types.push_back(unit);
        }
    }
    return types;
}

int limitFor(const Level &level, AttackKind kind)
{
    return kind == AttackKind::Melee ? level.meleeLimit : level.rangedLimit;
}

int goldFor(const Pack &pack, const Level &level, bool replay)
{
    double gold = level.goldReward;
    for (const Combatant &enemy : enemiesOf(pack, level))
        gold += enemy.stats.bounty;
    // Less a hair, so that 0.1 × 300, which is a little over 30 in binary, is not rounded up to 31.
    if (replay)
        gold = std::ceil(gold * pack.rules.campaign.replayShare - 1e-6);
    return int(std::min<double>(gold, maxGold));
}

void addGold(Profile &profile, int gold)
{
    profile.gold += std::min(gold, maxGold - profile.gold);
}

Reward settleBattle(const Pack &pack, Profile &profile, Outcome outcome)
{
    profile.fortune.next();
    if (!isWin(outcome))
        return {};

    const Stage stage = currentStage(pack, profile);
    const bool replay = profile.cleared.contains(profile.level);
    const Reward reward{.gold = goldFor(pack, *stage.level, replay), .firstWin = !replay};
    addGold(profile, reward.gold);
    if (!replay)
        profile.cleared.append(profile.level);
    noteOpenLevels(pack, profile);
    if (const std::vector<Stage> stages = stagesOf(pack); stage.number < std::ssize(stages))
        profile.level = idOf(stages[stage.number]);
    return reward;
}

} // namespace sefer
