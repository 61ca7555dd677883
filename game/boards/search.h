#pragma once

#include "game/boards/board.h"
#include "game/boards/transpositions.h"
#include "game/content/random.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <stop_token>
#include <thread>

namespace sefer::boards {

constexpr int maxDepth = 64;

/// The search ends at the first of these that it reaches, but never before it has looked one move ahead.
struct Budget {
    int depth = maxDepth;
    std::uint64_t positions = std::numeric_limits<std::uint64_t>::max(); ///< For each thread.
    QDeadlineTimer deadline = QDeadlineTimer::Forever;
    std::stop_token stop;
    int threads = 1; ///< With more than one, the move may differ from run to run.
    std::uint64_t seed = 0; ///< Chooses among moves that seem equally good.
};

struct Finding {
    Move move{};
    int score = 0;
    int depth = 0;
    std::uint64_t positions = 0;
};

/// One thread's alpha-beta search, with iterative deepening. Threads help each other only through the table.
template<Position P>
class Searcher {
public:
    /// `earlier` has the keys of the match's past positions, sorted. A return to one of them counts as a draw.
    Searcher(Transpositions &table, const Budget &budget, const std::vector<std::uint64_t> &earlier)
        : m_table(table)
        , m_budget(budget)
        , m_earlier(earlier)
    {
    }

    /// For a position that has a move.
    Finding deepen(const P &root)
    {
        const auto legal = root.moves();
        std::vector<Move> moves(legal.begin(), legal.end());
        Random{m_budget.seed}.shuffle(moves);

        m_path[0] = root.key();
        Finding found;
        for (int depth = 1; depth <= m_budget.depth && !m_stopped && !isSettled(found); ++depth) {
            m_mayStop = depth > 1;
            int best = -winScore;
            for (auto move = moves.begin(); move != moves.end(); ++move) {
                const int score = scoreOf(root, *move, {best, winScore}, depth, 0, move == moves.begin() ? 0 : 1);
                if (m_stopped)
                    break;
                if (score > best) {
                    best = score;
                    found = {*move, score, found.depth};
                    std::rotate(moves.begin(), move, move + 1);
                }
            }
            found.depth = m_stopped ? found.depth : depth;
        }
        found.positions = m_positions;
        return found;
    }

private:
    struct Window {
        int alpha;
        int beta;
    };

    static constexpr int surelyWon = winScore - 4 * maxDepth;
    static constexpr int squares = P::stride * P::stride;

    // Only once it has looked as far as the end that it foresees: a longer win may hide a shorter one.
    static bool isSettled(const Finding &found)
    {
        return found.depth > 0 && winScore - std::abs(found.score) < found.depth;
    }

    // A win is the less valuable the further it lies from the root.
    static int delayed(int score, int plies)
    {
        if (std::abs(score) < surelyWon)
            return score;
        return score > 0 ? score - plies : score + plies;
    }

    // A later move is first tried in a narrow window, and a very late one less deeply, as it will most likely fail.
    int scoreOf(const P &position, Move move, Window window, int depth, int ply, int tried)
    {
        const P next = position.after(move);
        if ((++m_positions & 1023) == 0 && m_mayStop) {
            m_stopped =
                m_positions >= m_budget.positions || m_budget.stop.stop_requested() || m_budget.deadline.hasExpired();
        }
        if (depth == 1)
            return ply == 0 && isRepeat(next.key(), 1) ? 0 : -delayed(next.evaluate(), ply + 1);
        if (tried > 0) {
            const Window narrow{-window.alpha - 1, -window.alpha};
            const int reduction =
                depth >= 3 && tried >= P::movesSearchedInFull ? 1 + int(depth >= 5 && tried >= 16) : 0;
            int score = -search(next, narrow, depth - 1 - reduction, ply + 1);
            if (score > window.alpha && reduction > 0)
                score = -search(next, narrow, depth - 1, ply + 1);
            if (score <= window.alpha || score >= window.beta)
                return score;
        }
        return -search(next, {-window.beta, -window.alpha}, depth - 1, ply + 1);
    }

    bool isRepeat(std::uint64_t key, int ply) const
    {
        for (int before = ply - 4; before >= 0; before -= 2) {
            if (m_path[before] == key)
                return true;
        }
        return std::ranges::binary_search(m_earlier, key);
    }

    int search(const P &position, Window window, int depth, int ply)
    {
        const std::uint64_t key = position.key();
        if (isRepeat(key, ply))
            return 0;
        m_path[ply] = key;
        const std::optional<Transposition> known = m_table.find(key);
        if (known && known->depth >= depth) {
            const int score = delayed(known->score, ply);
            if ((known->atLeast && score >= window.beta) || (known->atMost && score <= window.alpha)
                || (known->atLeast && known->atMost))
                return score;
        }

        // With no move, the side has lost.
        Transposition best{.score = std::int16_t(ply - winScore), .depth = std::int8_t(depth), .atMost = true};
        int tried = 0;
        const auto refutes = [&](Move move) {
            const int score = scoreOf(position, move, window, depth, ply, tried++);
            if (score > best.score) {
                best.move = move;
                best.score = std::int16_t(score);
            }
            if (score > window.alpha) {
                window.alpha = score;
                best.atLeast = true;
            }
            return score >= window.beta || m_stopped;
        };
        best.atMost = !tryMoves(position, known ? std::optional(known->move) : std::nullopt, ply, refutes);
        if (m_stopped)
            return 0;
        if (!best.atMost)
            remember(position.side(), best.move, depth, ply);
        const int score = best.score;
        best.score = std::int16_t(delayed(score, -ply));
        m_table.store(key, best);
        return score;
    }

    // The likeliest refutations come first, since one of them often saves making the rest.
    bool tryMoves(const P &position, std::optional<Move> known, int ply, const auto &refutes)
    {
        MoveList<3> likely;
        const auto isTried = [&](Move move) { return std::ranges::find(likely, move) != likely.end(); };
        const std::array<Move, 2> killers = m_killers[ply];
        for (const Move move : {known.value_or(killers[0]), killers[0], killers[1]}) {
            if (isTried(move) || !position.allows(move))
                continue;
            likely.add(move.from, move.to);
            if (refutes(move))
                return true;
        }

        constexpr int movesInOrder = 6; // if none of these refutes, hardly any will
        auto moves = position.moves();
        const auto meritOf = [&](Move move) { return merit(position.side(), move); };
        for (int index = 0; index < moves.size(); ++index) {
            if (index < movesInOrder) {
                const Move *first = std::ranges::max_element(moves.begin() + index, moves.end(), {}, meritOf);
                std::swap(moves[index], moves[int(first - moves.begin())]);
            }
            if (!isTried(moves[index]) && refutes(moves[index]))
                return true;
        }
        return false;
    }

    std::uint32_t &merit(int side, Move move) { return m_merits[(side * squares + move.from) * squares + move.to]; }

    void remember(int side, Move move, int depth, int ply)
    {
        merit(side, move) += depth * depth;
        if (m_killers[ply][0] != move)
            m_killers[ply] = {move, m_killers[ply][0]};
    }

    Transpositions &m_table;
    const Budget &m_budget;
    const std::vector<std::uint64_t> &m_earlier;
    std::array<std::uint64_t, maxDepth + 1> m_path{};
    std::array<std::array<Move, 2>, maxDepth + 1> m_killers{}; ///< The last two refutations at each ply.
    std::vector<std::uint32_t> m_merits = std::vector<std::uint32_t>(2 * squares * squares);
    std::uint64_t m_positions = 0;
    bool m_mayStop = false;
    bool m_stopped = false;
};

/// For a position that has a move. `earlier` has the keys of the match's past positions.
template<Position P>
Finding findMove(const P &position, const Budget &budget, std::vector<std::uint64_t> earlier = {})
{
    std::ranges::sort(earlier);
    Transpositions table(budget.positions);
    std::atomic<std::uint64_t> helped = 0;
    std::vector<std::jthread> helpers;
    for (int helper = 1; helper < budget.threads; ++helper) {
        helpers.emplace_back([&, helper](const std::stop_token &stop) {
            Budget own = budget;
            own.stop = stop;
            own.seed = mixed(budget.seed, helper);
            helped += Searcher<P>(table, own, earlier).deepen(position).positions;
        });
    }
    Finding found = Searcher<P>(table, budget, earlier).deepen(position);
    helpers.clear();
    found.positions += helped;
    return found;
}

} // namespace sefer::boards
