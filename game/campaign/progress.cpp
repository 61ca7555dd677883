#include "game/campaign/progress.h"

#include <algorithm>

namespace sefer {
namespace {

const QString &idOf(const Stage &stage)
{
    return stage.level->id;
}

// `place` is among the open levels.
void open(Profile &profile, qsizetype place, const Level &level, int chapterNumber)
{
    profile.opened.insert(place, level.id);
    profile.furthestChapter = std::max(profile.furthestChapter, chapterNumber);
    for (const QString &type : {level.playerMelee, level.playerRanged}) {
        if (!type.isEmpty() && !profile.pawnTypes.contains(type))
            profile.pawnTypes.append(type);
    }
}

// False if it was at the last level.
bool moveToNextLevel(const Pack &pack, Profile &profile)
{
    bool passed = false;
    for (int chapterNumber = 1; const Chapter *chapter : chaptersOf(pack)) {
        const qsizetype next = passed ? 0 : chapter->levels.indexOf(profile.level) + 1;
        passed = passed || next > 0;
        if (passed && next < chapter->levels.size()) {
            const qsizetype place = profile.opened.lastIndexOf(profile.level) + 1;
            profile.level = chapter->levels[next];
            if (profile.opened.value(place) != profile.level)
                open(profile, place, pack.levels.at(profile.level), chapterNumber);
            return true;
        }
        ++chapterNumber;
    }
    return false;
}

} // namespace

void noteOpenLevels(const Pack &pack, Profile &profile)
{
    const QSet<QString> cleared(profile.cleared.begin(), profile.cleared.end());
    const QSet<QString> opened(profile.opened.begin(), profile.opened.end());
    const std::vector<Stage> stages = stagesOf(pack);
    profile.opened.clear();
    profile.pawnTypes.clear();
    profile.furthestChapter = 1;
    profile.levelCount = int(stages.size());
    for (bool followsCleared = true; const Stage &stage : stages) {
        const bool isCleared = cleared.contains(idOf(stage));
        if (std::exchange(followsCleared, isCleared) || isCleared || opened.contains(idOf(stage)))
            open(profile, profile.opened.size(), *stage.level, stage.chapterNumber);
    }
}

Stage currentStage(const Pack &pack, const Profile &profile)
{
    const std::vector<Stage> stages = stagesOf(pack);
    return stages.at(std::ranges::find(stages, profile.level, idOf) - stages.begin());
}

Verdict<> chooseLevel(Profile &profile, const QString &levelId)
{
    if (!profile.opened.contains(levelId))
        return refuse(Refusal::Reason::LevelLocked);
    profile.level = levelId;
    profile.endlessLevel = 0;
    return {};
}

bool isEndlessOpen(const Pack &pack, const Profile &profile)
{
    return pack.rules.campaign.endlessGrowth > 0 && profile.cleared.contains(idOf(stagesOf(pack).back()));
}

Verdict<> chooseEndlessLevel(const Pack &pack, Profile &profile)
{
    if (!isEndlessOpen(pack, profile))
        return refuse(Refusal::Reason::LevelLocked);
    const QStringList &round = stagesOf(pack).back().chapter->levels;
    profile.endlessLevel = std::min(profile.endlessWins + 1, lastEndlessLevel);
    profile.level = round[(profile.endlessLevel - 1) % round.size()];
    return {};
}

double endlessFactor(const Pack &pack, int endlessLevel)
{
    constexpr double beyondAnyArmy = 1e9;
    return std::min(std::pow(1 + pack.rules.campaign.endlessGrowth, endlessLevel), beyondAnyArmy);
}

Level levelToFight(const Pack &pack, const QString &id, int endlessLevel)
{
    Level level = pack.levels.at(id);
    level.strength *= endlessFactor(pack, endlessLevel);
    return level;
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
    return asGold(gold);
}

int starGoldFor(const Pack &pack, const Level &level)
{
    return asGold(goldFor(pack, level, false) * pack.rules.campaign.starShare);
}

int goldToWin(const Pack &pack, const Level &level, bool cleared, int endlessLevel)
{
    return asGold(goldFor(pack, level, cleared && endlessLevel == 0) * endlessFactor(pack, endlessLevel));
}

int asGold(double amount)
{
    return int(std::lround(std::min<double>(amount, maxGold)));
}

Verdict<> pay(Profile &profile, int price)
{
    if (profile.gold < price)
        return refuse(Refusal::Reason::NotEnoughGold, price - profile.gold);
    profile.gold -= price;
    return {};
}

void addGold(Profile &profile, int gold)
{
    profile.gold += std::min(gold, maxGold - profile.gold);
}

Reward settleBattle(const Pack &pack, Profile &profile, Stars earned)
{
    profile.fortune.next();
    if (!earned.won)
        return {};

    const Level &level = pack.levels.at(profile.level);
    Reward reward{.gold = goldToWin(pack, level, profile.cleared.contains(level.id), profile.endlessLevel)};
    if (profile.endlessLevel > 0) {
        profile.endlessWins = profile.endlessLevel;
    } else {
        const auto isNew = [&](bool wasEarned, QStringList &held) {
            if (!wasEarned || held.contains(profile.level))
                return false;
            held.append(profile.level);
            return true;
        };
        reward.newStars = {isNew(true, profile.cleared), isNew(earned.flawless, profile.flawless),
                           isNew(earned.handicapped, profile.handicapped)};
        if (const int paid = reward.newStars.count() - int(reward.newStars.won); paid > 0)
            reward.gold = asGold(reward.gold + paid * double(starGoldFor(pack, level)));
    }
    addGold(profile, reward.gold);
    if (profile.endlessLevel > 0 || !moveToNextLevel(pack, profile))
        std::ignore = chooseEndlessLevel(pack, profile);
    return reward;
}

} // namespace sefer
