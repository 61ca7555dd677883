#pragma once

#include "game/boards/board.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <vector>

namespace sefer::boards {

/// What a search has learned of a position. Its true score is at least this one, at most, or both.
struct Transposition {
    Move move{};
    std::int16_t score = 0;
    std::int8_t depth = 0;
    bool atLeast = false;
    bool atMost = false;
    std::uint8_t unused = 0;
};

/// The positions that a search has seen. Threads share it without a lock: a slot that two have written at once
/// matches neither's key.
class Transpositions {
public:
    /// Sized for a search of that many positions, most of which are leaves and are not stored; 4 MiB at most.
    explicit Transpositions(std::uint64_t positions)
        : m_slots(std::bit_ceil(std::clamp<std::uint64_t>(positions / 8, 1 << 8, 1 << 18)))
    {
    }

    std::optional<Transposition> find(std::uint64_t key) const
    {
        const Slot &slot = m_slots[key & (m_slots.size() - 1)];
        const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
        if ((slot.check.load(std::memory_order_relaxed) ^ data) != key)
            return {};
        return std::bit_cast<Transposition>(data);
    }

    void store(std::uint64_t key, Transposition learned)
    {
        Slot &slot = m_slots[key & (m_slots.size() - 1)];
        const auto data = std::bit_cast<std::uint64_t>(learned);
        slot.data.store(data, std::memory_order_relaxed);
        slot.check.store(key ^ data, std::memory_order_relaxed);
    }

private:
    struct Slot {
        std::atomic<std::uint64_t> check;
        std::atomic<std::uint64_t> data;
    };

    std::vector<Slot> m_slots;
};

} // namespace sefer::boards
