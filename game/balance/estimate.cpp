#include "game/balance/estimate.h"

#include "game/battle/power.h"
#include "game/campaign/lineup.h"

#include <numeric>

namespace sefer {

Fight resultOf(const Battle &battle)
{
    Fight fight{.outcome = battle.outcome(), .seconds = battle.seconds()};
    const Side winner = isWin(fight.outcome) ? Side::Player : Side::Enemy;
    double left = 0;
    double full = 0;
    for (size_t id = 0; const Fighter &fighter : battle.fighters()) {
        if (battle.setup().combatants[id++].isSummoned())
            continue;
        fight.survivors += int(fighter.side == Side::Player && fighter.health > 0);
        if (fighter.side == winner) {
            left += fighter.health;
            full += fighter.stats->health;
        }
    }
    fight.margin = (winner == Side::Player ? left : -left) / std::max(full, 1.0);
    return fight;
}

Fight fightOut(const std::shared_ptr<const BattleSetup> &setup, std::uint64_t seed)
{
    Battle battle(setup, seed);
    battle.finish();
    return resultOf(battle);
}

// By Lanchester's square law a winner keeps the share √(1 − loser's power ÷ its own), and power goes with the square of
// strength.
double edgeIn(const Fight &fight)
{
    constexpr double leastRatio = 0.05;
    const double edge = -std::log(std::max(1 - fight.margin * fight.margin, leastRatio)) / 2;
    return isWin(fight.outcome) ? edge : -edge;
}

double enemyPowerOf(const Pack &pack, const Level &level)
{
    Power power;
    for (const Combatant &enemy : enemiesOf(pack, level))
        power += Power::of(enemy.stats);
    return power.value();
}

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.empty() ? 0 : (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

Range confidenceInterval(int wins, int battles)
{
    constexpr double z = 1.96;
    const double weight = battles + z * z;
    const double middle = (wins + z * z / 2) / weight;
    const double spread = z / weight * std::sqrt(double(wins) * (battles - wins) / battles + z * z / 4);
    return {std::max(middle - spread, 0.0), std::min(middle + spread, 1.0)};
}

Setups setupsFor(const Pack &pack, const QString &levelId, const std::vector<Army> &armies)
{
    Setups setups(armies.size());
    std::ranges::transform(armies, setups.begin(), [&](const std::vector<Deployment> &army) {
        Profile profile{.level = levelId};
        fieldArmy(pack, profile, army);
        return std::make_shared<const BattleSetup>(campaignSetup(pack, profile));
    });
    return setups;
}

std::optional<Estimate> estimateLevel(const Pack &pack, const QString &levelId, const std::vector<Army> &armies,
                                      int battles, int threads, const Progress &onProgress)
{
    const Setups setups = setupsFor(pack, levelId, armies);
    // The seeds are always the same, so that an edit's effect is not lost in fresh luck.
    std::vector<Fight> fights(battles);
    std::atomic<bool> stopped = false;
    forEachInParallel(battles, threads, [&](int index, int) {
        fights[index] = fightOut(setups[index % setups.size()], index);
        if (onProgress && !onProgress(index + 1))
            stopped = true;
        return !stopped;
    });
    if (stopped)
        return {};

    std::vector<int> order(battles);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int index) { return std::pair(fights[index].margin, index); });
    const auto trial = [&](int index) { return Trial{levelId, armies[index % armies.size()], std::uint64_t(index)}; };
    const int wins = int(std::ranges::count_if(fights, isWin, &Fight::outcome));
    Estimate estimate{.winRate = double(wins) / battles,
                      .interval = confidenceInterval(wins, battles),
                      .typical = trial(order[battles / 2]),
                      .closest =
                          trial(std::ranges::min(order, {}, [&](int index) { return std::abs(fights[index].margin); })),
                      .worst = trial(order.front())};
    std::vector<double> lengths;
    for (const Fight &fight : fights) {
        estimate.meanSurvivors += double(fight.survivors) / battles;
        lengths.push_back(fight.seconds);
    }
    estimate.medianSeconds = medianOf(lengths);
    return estimate;
}

} // namespace sefer
