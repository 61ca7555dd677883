#pragma once

#include "game/boards/board.h"

#include <bitset>

namespace sefer::boards {

/// A position of Tron's Tour, as a bitboard of the squares that are left. On an empty board the two knights are first
/// put on their back ranks.
class Tron {
public:
    static constexpr int stride = 16;
    static constexpr int movesSearchedInFull = stride; ///< All, so that a win that it sees is sure.
    static constexpr int mostQuietMoves = stride * stride + 1; ///< Never reached.
    static constexpr int leastSide = 4;
    static const Diagram::Form form;
    using Moves = MoveList<stride>;
    using Bits = std::bitset<size_t(stride) * stride>;

    static Result<Tron> of(const Diagram &diagram);
    /// With `classic`, the knights already stand in the middles of their back ranks.
    static Tron opening(int columns, int rows, bool classic);

    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    int side() const { return m_side; }
    QChar at(Square square) const;

    Moves moves() const;
    bool allows(Move move) const;
    QString whyNot(Move move) const;
    Tron after(Move move) const;
    std::optional<Ending> ending() const;

    std::uint64_t key() const;
    int evaluate() const;

private:
    bool isPlacing() const { return m_placed < 2; }
    int backRank() const { return m_side == 0 ? 0 : m_rows - 1; }
    bool mirrors(Square start) const;
    void use(Square square);

    Bits m_free;
    std::uint64_t m_usedKey = 0;
    std::array<Square, 2> m_knights{};
    std::uint8_t m_columns = 0;
    std::uint8_t m_rows = 0;
    std::uint8_t m_placed = 0;
    std::uint8_t m_side = 0;
};

} // namespace sefer::boards
