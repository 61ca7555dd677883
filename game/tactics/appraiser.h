#pragma once

#include "game/tactics/actions.h"

namespace sefer::tactics {

/// The evaluators of positions, in the order of `evaluatorWeights`.
enum class Evaluator { Dealt, Received, Distance, Objective, Advance, Random };
inline constexpr std::array evaluatorWeights{&Node::dealt,     &Node::received, &Node::distance,
                                             &Node::objective, &Node::advance,  &Node::random};

/// A cell that a soldier could move to, with each evaluator's score, which is about 1 at most.
struct Spot {
    double &operator[](Evaluator evaluator) { return scores.at(size_t(evaluator)); }
    double weighedBy(const Node &node) const;

    int cell;
    std::array<double, evaluatorWeights.size()> scores{};
};

/// Judges cells, targets and orders for the side whose turn it is. The enemy's threat and the way to it are each
/// worked out once, so a turn's cost grows with the soldiers and not with their pairs.
class Appraiser {
public:
    /// It follows the position through the turn.
    explicit Appraiser(const Position &position);

    /// Its own cell first. The random evaluator is left at 0.
    std::vector<Spot> spotsOf(int id);
    double scoreOfTarget(int id, int target, const Node &node) const;
    /// In health: what the enemy loses and the side gains, now or soon.
    double worthOf(const Action &order);
    /// The cost of the way to the nearest enemy or objective; Pathfinder::unreached if there is none.
    int wayFrom(int id, int cell);
    /// How many enemies could attack that cell.
    int threatsTo(int cell);
    /// One who has fallen threatens nothing.
    void forget(int enemy);

private:
    struct Threat {
        int attack = 0;
        int attackers = 0;
    };
    struct Stamp {
        int attack = 0;
        std::vector<int> cells;
    };

    const std::vector<Threat> &threats();
    std::vector<int> goals() const;
    double worthOf(int id, const Effect &effect, int victim);

    const Position &m_position;
    int m_team;
    std::vector<Threat> m_threats; ///< By cell.
    std::vector<Stamp> m_stamps; ///< By soldier: what it adds to those.
    std::array<std::optional<Pathfinder>, allGaits.size()> m_ways;
};

} // namespace sefer::tactics
