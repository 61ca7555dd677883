#pragma once

#include <vector>

namespace sefer {

/// A logistic curve through wins and losses, over a difficulty on a logarithmic scale.
class OddsFit {
public:
    void add(double difficulty, bool won) { m_samples.push_back({difficulty, won}); }

    /// Where the likeliest curve gives that chance of a win. It needs a sample, and without both a win and a loss it
    /// lies a little beyond them all.
    double difficultyFor(double chance) const;

private:
    struct Sample {
        double difficulty;
        bool won;
    };

    double evenPointFor(double steepness) const;

    std::vector<Sample> m_samples;
};

} // namespace sefer
