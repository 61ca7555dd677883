#include "game/balance/oddsfit.h"

#include <algorithm>
#include <cmath>

namespace sefer {
namespace {

double chanceAt(double difficulty, double evenPoint, double steepness)
{
    constexpr double upset = 1e-3; // so that one freak result cannot flatten the curve
    return std::lerp(upset, 1 - upset, 1 / (1 + std::exp(steepness * (difficulty - evenPoint))));
}

} // namespace

// The likeliest is the one that expects as many wins as there were.
double OddsFit::evenPointFor(double steepness) const
{
    constexpr double beyond = 0.3;
    constexpr int halvings = 14;
    const auto [easiest, hardest] = std::ranges::minmax(m_samples, {}, &Sample::difficulty);
    double low = easiest.difficulty - beyond;
    double high = hardest.difficulty + beyond;
    for (int i = 0; i < halvings; ++i) {
        const double middle = (low + high) / 2;
        double surplus = 0;
        for (const Sample &sample : m_samples)
            surplus += int(sample.won) - chanceAt(sample.difficulty, middle, steepness);
        (surplus > 0 ? low : high) = middle;
    }
    return (low + high) / 2;
}

double OddsFit::difficultyFor(double chance) const
{
    constexpr double surest = 0.99;
    chance = std::clamp(chance, 1 - surest, surest);
    std::pair<double, double> best{-HUGE_VAL, 0};
    for (const double steepness : {4, 7, 12, 18, 27, 40, 60}) {
        const double evenPoint = evenPointFor(steepness);
        double likelihood = 0;
        for (const Sample &sample : m_samples) {
            const double expected = chanceAt(sample.difficulty, evenPoint, steepness);
            likelihood += std::log(sample.won ? expected : 1 - expected);
        }
        best = std::max(best, {likelihood, evenPoint - std::log(chance / (1 - chance)) / steepness});
    }
    return best.second;
}

} // namespace sefer
