#pragma once

#include "game/content/random.h"
#include "game/tactics/appraiser.h"

namespace sefer::tactics {

/// How one soldier's tree was gone through, for a designer to see.
struct Decision {
    int soldier;
    QString unit;
    int seat;
    int round;
    int from; ///< Its cell.
    const Behaviour *tree; ///< The scenario's, or the default one.
    QMap<int, bool> results; ///< Of the nodes that ran.
    int moveNode = none; ///< The last that weighed cells, and these are they.
    std::vector<Spot> spots;
    int chosenCell = nowhere;
};

/// The computer player: plays out one turn on its own copy of the position, each soldier by its behaviour tree.
class Commander {
public:
    explicit Commander(const turns::Question &question);
    Q_DISABLE_COPY_MOVE(Commander)
    ~Commander() = default;

    /// Gives the turn's commands. With `decisions`, also how it came to them.
    QStringList playTurn(std::vector<Decision> *decisions = nullptr);

    // For the named functions.
    const Position &position() const { return m_position; }
    Appraiser &appraiser() { return m_appraiser; }
    Random &random() { return m_random; }
    void act(const Action &action);

private:
    bool isOver() const { return m_position.outcome || m_position.turn != m_turn; }
    std::vector<int> soldiersInOrder();
    const Behaviour &treeOf(int id) const;
    bool run(Decision &decision, int node);
    bool runLeaf(Decision &decision, int index);
    bool move(Decision &decision, int index);
    bool attack(int id, const Node &node);
    bool useAbility(int id, const Node &node);
    /// The one with the highest score, as well as a player of this strength can tell; or the end.
    template<class Options, class Score>
    auto bestOf(Options &options, const Score &score);

    Position m_position;
    Appraiser m_appraiser{m_position};
    int m_turn = m_position.turn;
    Random m_random;
    double m_blur;
    std::stop_token m_stop;
    QStringList m_commands;
};

/// What a function node calls.
bool call(NamedFunction function, Commander &commander, int id);

} // namespace sefer::tactics
