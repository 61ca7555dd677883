#include "game/boards/fitchneil.h"

#include "game/content/random.h"

#include <bit>

namespace sefer::boards {
namespace {

using Bits = std::uint64_t;

constexpr Bits bitOf(int square)
{
    return Bits(1) << square;
}

constexpr Bits board = 0x7F7F7F7F7F7F7F;
constexpr Bits edge = 0x7F41414141417F;
constexpr Bits throne = bitOf(3 * Fitchneil::stride + 3);

template<int Step>
constexpr Bits shifted(Bits bits)
{
    if constexpr (Step > 0)
        return bits << Step;
    else
        return bits >> -Step;
}

// Calls `visit` with each of the four directions as a constant, and joins what it gives.
Bits inEveryDirection(const auto &visit)
{
    return visit.template operator()<1>() | visit.template operator()<-1>()
           | visit.template operator()<Fitchneil::stride>() | visit.template operator()<-Fitchneil::stride>();
}

Bits beside(Bits bits)
{
    return inEveryDirection([bits]<int Step>() { return shifted<Step>(bits); }) & board;
}

// The squares of `open` that any of `pieces` can slide to, with the reach doubled at each step.
Bits slides(Bits pieces, Bits open)
{
    return inEveryDirection([=]<int Step>() {
        Bits reached = pieces | (open & shifted<Step>(pieces));
        const Bits twoOpen = open & shifted<Step>(open);
        reached |= twoOpen & shifted<2 * Step>(reached);
        reached |= twoOpen & shifted<2 * Step>(twoOpen) & shifted<4 * Step>(reached);
        return shifted<Step>(reached) & open;
    });
}

// The squares after `from`, up to and with `to`; none if the two are not in line.
Bits wayOf(Move move)
{
    constexpr Bits firstFile = 0x01010101010101;
    constexpr Bits firstRank = 0x7F;
    constexpr int stride = Fitchneil::stride;
    const auto [low, high] = std::minmax(move.from, move.to);
    const Bits span = (bitOf(high) - bitOf(low) + bitOf(high)) & ~bitOf(move.from);
    if (low / stride == high / stride)
        return span & firstRank << (low / stride * stride);
    return low % stride == high % stride ? span & firstFile << (low % stride) : 0;
}

} // namespace

const Diagram::Form Fitchneil::form{.leastSide = 7, .mostSide = 7, .pieces = "adk", .sides = "ad"};

Result<Fitchneil> Fitchneil::of(const Diagram &diagram)
{
    Fitchneil position;
    position.m_side = diagram.side;
    for (int rank = 0; rank < rows(); ++rank) {
        for (int file = 0; file < columns(); ++file) {
            const QChar piece = diagram.at(file, rank);
            const Bits bit = piece == emptySquare ? 0 : bitOf(rank * stride + file);
            position.m_pieces[piece == 'a' ? Attackers : Defenders] |= bit;
            position.m_king |= piece == 'k' ? bit : 0;
        }
    }
    // He is missing only just after he was taken.
    if (const int kings = diagram.count('k'); kings > 1 || (kings == 0 && diagram.side == Attackers))
        return failure(/*: %1 is a number. */ BoardText::tr("There must be one king, “k”, not %1.").arg(kings));
    if ((position.m_pieces[Attackers] | position.m_pieces[Defenders]) & ~position.m_king & throne)
        return failure(BoardText::tr("Only the king may stand on the throne, d4."));
    return position;
}

QChar Fitchneil::at(Square square) const
{
    if (m_pieces[Defenders] & bitOf(square))
        return m_king & bitOf(square) ? u'k' : u'd';
    return m_pieces[Attackers] & bitOf(square) ? QChar('a') : emptySquare;
}

bool Fitchneil::isOver() const
{
    return (m_king & ~edge) == 0 || m_pieces[Attackers] == 0;
}

Fitchneil::Moves Fitchneil::moves() const
{
    Moves moves;
    if (isOver())
        return moves;
    const Bits open = board & ~(m_pieces[Attackers] | m_pieces[Defenders]);
    inEveryDirection([&]<int Step>() {
        Bits king = m_king & m_pieces[m_side];
        int distance = 0;
        for (Bits front = shifted<Step>(m_pieces[m_side]) & open; front; front = shifted<Step>(front) & open) {
            distance += Step;
            king = shifted<Step>(king);
            for (Bits landings = front & (~throne | king); landings; landings &= landings - 1)
                moves.add(std::countr_zero(landings) - distance, std::countr_zero(landings));
        }
        return Bits(0);
    });
    return moves;
}

bool Fitchneil::allows(Move move) const
{
    const Bits from = bitOf(move.from);
    const Bits way = wayOf(move);
    return (m_pieces[m_side] & from) && way && !(way & (m_pieces[Attackers] | m_pieces[Defenders]))
           && (bitOf(move.to) != throne || from == m_king) && !isOver();
}

QString Fitchneil::whyNot(Move move) const
{
    if (!(m_pieces[m_side] & bitOf(move.from)))
        return BoardText::tr("Choose one of your own pieces.");
    if (move.from == move.to)
        return BoardText::tr("That piece is hemmed in.");
    if (!wayOf(move))
        return BoardText::tr("A piece moves in a straight line, along its row or its column.");
    if (wayOf(move) & (m_pieces[Attackers] | m_pieces[Defenders]))
        return BoardText::tr("Another piece is in the way.");
    return BoardText::tr("Only the king may stand on the throne, d4.");
}

Fitchneil Fitchneil::after(Move move) const
{
    const Bits from = bitOf(move.from);
    const Bits to = bitOf(move.to);
    const Bits own = m_pieces[m_side] ^ from ^ to;
    Bits king = m_king == from ? to : m_king;
    const Bits prey = m_pieces[1 - m_side] & ~king;
    Bits taken = inEveryDirection([=]<int Step>() { return shifted<Step>(to) & prey & shifted<-Step>(own); });
    if (const Bits round = beside(king); m_side == Attackers && (round & to) && !(round & ~(own | throne)))
        taken |= std::exchange(king, 0);

    Fitchneil next;
    next.m_pieces[m_side] = own;
    next.m_pieces[1 - m_side] = m_pieces[1 - m_side] & ~taken;
    next.m_king = king;
    next.m_side = 1 - m_side;
    return next;
}

std::optional<Ending> Fitchneil::ending() const
{
    if (m_king == 0)
        return Ending{Attackers, "king_taken"};
    if (m_king & edge)
        return Ending{Defenders, "king_escaped"};
    if (m_pieces[Attackers] == 0)
        return Ending{Defenders, "attackers_taken"};
    if (moves().empty())
        return Ending{1 - m_side, "no_move"};
    return {};
}

std::uint64_t Fitchneil::key() const
{
    const Bits kingAndSide = Bits(std::countr_zero(m_king) * 2 + m_side) << 56;
    return mixed(m_pieces[Attackers] | kingAndSide, m_pieces[Defenders]);
}

// Pieces count, and how near the king is to the edge: in one move, in two, and in two once his own men step aside.
int Fitchneil::evaluate() const
{
    if (isOver())
        return -winScore;
    const Bits attackers = m_pieces[Attackers];
    const Bits open = board & ~(attackers | m_pieces[Defenders]);
    const Bits inOne = slides(m_king, open);
    const Bits exits = inOne & edge;
    if (exits && m_side == Defenders)
        return winScore - 1;

    constexpr std::array siege{0, 10, 35, 110, 110};
    const Bits unguarded = board & ~attackers;
    int score = 130 * std::popcount(m_pieces[Defenders]) - 100 * std::popcount(attackers) + 430;
    score += 4 * std::popcount(inOne) + 14 * std::popcount(slides(inOne, open) & edge);
    score += 8 * std::popcount(slides(slides(m_king, unguarded), unguarded) & edge);
    score -= siege[std::popcount(beside(m_king) & attackers)];
    if (exits & (exits - 1))
        score += 1500; // one move cannot close both
    return m_side == Defenders ? score : -score;
}

} // namespace sefer::boards
