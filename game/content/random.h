#pragma once

#include <cstdint>
#include <utility>

namespace sefer {

/// SplitMix64. Its whole state is one number, and it gives the same values with every standard library.
struct Random {
    std::uint64_t next()
    {
        state += 0x9E3779B97F4A7C15;
        std::uint64_t z = state;
        z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
        z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
        return z ^ (z >> 31);
    }

    /// From 0 up to 1.
    float fraction() { return float(next() >> 40) * 0x1p-24F; }
    /// From -`spread` up to `spread`.
    float within(float spread) { return (2 * fraction() - 1) * spread; }
    /// From 0 to `count` - 1.
    std::uint64_t below(std::uint64_t count) { return next() % count; }
    /// std::shuffle differs between standard libraries.
    void shuffle(auto &list)
    {
        for (auto left = list.size(); left > 1; --left)
            std::swap(list[left - 1], list[below(left)]);
    }

    bool operator==(const Random &) const = default;

    std::uint64_t state = 0;
};

/// Folds `value` into a running hash; the order matters.
inline std::uint64_t mixed(std::uint64_t hash, std::uint64_t value)
{
    return Random{Random{hash}.next() ^ value}.next();
}

} // namespace sefer
