#pragma once

#include "game/cards/actions.h"
#include "game/cards/happening.h"

namespace sefer::cards {

/// So many powers go off in one command at most, which ends a loop of them.
constexpr int maxPowersInACommand = 100;

/// Carries out one legal action, with all that it sets off. docs/cards.md gives the order.
/// resolver.cpp has the turn, the actions and the queue, effects.cpp what each effect does, and auras.cpp the rest.
class Resolver {
public:
    explicit Resolver(Duel &duel, const Witness &witness = {});

    /// Whether anything came of it that its player could not foresee, or that might have.
    bool perform(int seat, const Action &action);

private:
    /// Whose effect it is. The piece itself may have left play.
    struct Source {
        int seat = 0;
        int id = unknown;
        int card = unknown;
        int keywords = 0;
        int slot = -1; ///< Where on the board it fell.
        bool isSpell = false;
    };

    struct Waiting {
        Source source;
        const Power *power = nullptr;
        int target = unknown;
    };

    using Ids = QVarLengthArray<int, 2 * (limits::board + 1)>;

    void mulligan(int seat, int swapped);
    void endTurn();
    void beginTurn();
    void play(const Action &action);
    void choose(const Action &action);
    void attack(const Action &action);
    void runPlayPowers(const Source &source, const Design &design, int target);

    void raiseOwn(Trigger trigger, int seat, const Piece &piece, int target = unknown, int slot = -1);
    void raise(Trigger trigger, int seat, const Piece &cause = {});
    void settle();
    bool announce(const Waiting &waiting);
    void reap();
    void renewAuras();
    void spread(const Source &source, const Step &step);

    void run(const Source &source, const Power &power, int target);
    Ids reachOf(const Source &source, const Step &step, int target);
    void affect(const Source &source, const Step &step, Whereabouts place, int bonus);
    void affectSide(const Source &source, const Step &step, int seat);
    void strike(const Source &source, Whereabouts place, int damage);
    void heal(Whereabouts place, int amount);
    void summon(int seat, const Piece &piece, int slot);
    void draw(int seat);
    void receive(int seat, const Piece &piece, Deed deed);
    void discover(int seat, const Step &step);
    void offer(int seat, std::span<const int> cards, int chooser);

    Source sourceOf(int seat, const Piece &piece) const;
    Piece take(Whereabouts place);
    Pieces &zone(int seat, Zone zone) { return m_duel.sides[seat][zone]; }
    void tell(const Happening &happening) const
    {
        if (m_witness)
            m_witness(happening);
    }
    void tell(Deed deed, int seat, const Piece &piece, int amount = 0) const
    {
        tell({.deed = deed, .seat = seat, .piece = piece.id, .card = piece.card, .amount = amount});
    }
    void tellAimed(Happening happening, int target) const;

    Duel &m_duel;
    Witness m_witness;
    QVarLengthArray<Waiting, 16> m_queue;
    qsizetype m_next = 0;
    bool m_countered = false;
    bool m_drew = false;
};

} // namespace sefer::cards
