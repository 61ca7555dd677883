#pragma once

#include "game/boards/board.h"

namespace sefer::boards {

/// A position of Fitchneil, as bitboards of eight squares to a rank. The spare file stops a shift at the board's edge.
class Fitchneil {
public:
    enum Side { Attackers, Defenders };

    static constexpr int stride = 8;
    static constexpr int movesSearchedInFull = 4;
    /// Without it, a side that is ahead but cannot break in would avoid repetition for thousands of moves.
    static constexpr int mostQuietMoves = 100;
    static const Diagram::Form form;
    static constexpr const char *opening = "a.aaa.a/...d.../a..d..a/addkdda/a..d..a/...d.../a.aaa.a a";
    /// Each piece has at most 12 moves, and each empty square is reached by at most 4.
    using Moves = MoveList<148>;

    static Result<Fitchneil> of(const Diagram &diagram);

    static int columns() { return 7; }
    static int rows() { return 7; }
    int side() const { return m_side; }
    QChar at(Square square) const;

    Moves moves() const;
    bool allows(Move move) const;
    QString whyNot(Move move) const;
    Fitchneil after(Move move) const;
    std::optional<Ending> ending() const;

    std::uint64_t key() const;
    int evaluate() const;

private:
    bool isOver() const;

    std::array<std::uint64_t, 2> m_pieces{}; ///< By side; the king is among the defenders.
    std::uint64_t m_king = 0;
    int m_side = Attackers;
};

} // namespace sefer::boards
