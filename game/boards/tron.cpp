#include "game/boards/tron.h"

#include "game/content/random.h"

#include <bit>

namespace sefer::boards {
namespace {

using Bits = Tron::Bits;
constexpr int stride = Tron::stride;

constexpr std::array<std::pair<int, int>, 8> leaps{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

bool isLeap(Move move)
{
    return std::abs((move.to % stride - move.from % stride) * (move.to / stride - move.from / stride)) == 2;
}

Bits files(int first, int last)
{
    Bits bits;
    for (size_t square = 0; square < bits.size(); ++square)
        bits[square] = int(square % stride) >= first && int(square % stride) <= last;
    return bits;
}

// Every square that a knight on any of these attacks.
Bits leapsFrom(const Bits &knights)
{
    static const std::array unwrapped{files(1, stride - 1), files(0, stride - 2), files(2, stride - 1),
                                      files(0, stride - 3)};
    const Bits oneAside = (knights << 1 & unwrapped[0]) | (knights >> 1 & unwrapped[1]);
    const Bits twoAside = (knights << 2 & unwrapped[2]) | (knights >> 2 & unwrapped[3]);
    return oneAside << 2 * stride | oneAside >> 2 * stride | twoAside << stride | twoAside >> stride;
}

} // namespace

const Diagram::Form Tron::form{.leastSide = leastSide, .mostSide = stride, .pieces = "12x", .sides = "12"};

Result<Tron> Tron::of(const Diagram &diagram)
{
    Tron position = opening(diagram.columns(), diagram.rows(), false);
    position.m_side = diagram.side;
    for (int rank = 0; rank < diagram.rows(); ++rank) {
        for (int file = 0; file < diagram.columns(); ++file) {
            const QChar piece = diagram.at(file, rank);
            if (piece != emptySquare)
                position.use(rank * stride + file);
            if (piece.isDigit())
                position.m_knights.at(piece.digitValue() - 1) = rank * stride + file;
        }
    }
    const std::pair knights{diagram.count('1'), diagram.count('2')};
    const bool awaitsKnight =
        diagram.count('x') == 0 && knights == std::pair(diagram.side, 0) && position.m_knights[0] < stride;
    if (knights != std::pair(1, 1) && !awaitsKnight) {
        //: %1 and %2 are numbers.
        return failure(BoardText::tr("There must be one knight “1” and one “2”, not %1 and %2.")
                           .arg(knights.first)
                           .arg(knights.second));
    }
    position.m_placed = knights.first + knights.second;
    return position;
}

Tron Tron::opening(int columns, int rows, bool classic)
{
    Tron position;
    position.m_columns = columns;
    position.m_rows = rows;
    position.m_free = files(0, columns - 1) >> size_t(stride - rows) * stride;
    if (!classic)
        return position;
    const Square first = (columns - 1) / 2;
    const Square second = (rows - 1) * stride + columns / 2;
    return position.after({first, first}).after({second, second});
}

QChar Tron::at(Square square) const
{
    for (int knight = 0; knight < m_placed; ++knight) {
        if (m_knights.at(knight) == square)
            return form.sides[knight];
    }
    return m_free[square] ? emptySquare : QChar('x');
}

// From there the second knight could answer every move with its image, and could not lose. A middle square,
// which is its own image, spoils that.
bool Tron::mirrors(Square start) const
{
    const int file = start % stride;
    return m_side == 1 && m_columns * m_rows % 2 == 0
           && (file == m_columns - 1 - m_knights[0] || (m_rows % 2 == 0 && file == m_knights[0]));
}

Tron::Moves Tron::moves() const
{
    Moves moves;
    if (isPlacing()) {
        for (int start = backRank() * stride; start < backRank() * stride + m_columns; ++start) {
            if (!mirrors(start))
                moves.add(start, start);
        }
        return moves;
    }
    const int from = m_knights[m_side];
    for (const auto &[across, up] : leaps) {
        const unsigned file = from % stride + across;
        const unsigned rank = from / stride + up;
        if (file < stride && rank < stride && m_free[rank * stride + file])
            moves.add(from, int(rank * stride + file));
    }
    return moves;
}

bool Tron::allows(Move move) const
{
    if (isPlacing())
        return move.from == move.to && move.to / stride == backRank() && m_free[move.to] && !mirrors(move.to);
    return move.from == m_knights[m_side] && isLeap(move) && m_free[move.to];
}

QString Tron::whyNot(Move move) const
{
    if (isPlacing()) {
        return move.from == move.to && move.to / stride == backRank()
                   ? BoardText::tr("From there you could mirror every move. Choose another square.")
                   : BoardText::tr("Put your knight on the row nearest your side.");
    }
    if (move.from != m_knights[m_side])
        return BoardText::tr("Choose one of your own pieces.");
    return isLeap(move) ? BoardText::tr("That square has been used.")
                        : BoardText::tr("A knight leaps two squares one way and one square across.");
}

void Tron::use(Square square)
{
    m_free[square] = false;
    m_usedKey ^= Random{square}.next();
}

Tron Tron::after(Move move) const
{
    Tron next = *this;
    next.use(move.to);
    next.m_knights[m_side] = move.to;
    next.m_placed += int(isPlacing());
    next.m_side = 1 - m_side;
    return next;
}

std::optional<Ending> Tron::ending() const
{
    return moves().empty() ? std::optional(Ending{1 - m_side, "no_move"}) : std::nullopt;
}

std::uint64_t Tron::key() const
{
    return mixed(m_usedKey, std::bit_cast<std::uint32_t>(
                                std::array<std::uint8_t, 4>{m_knights[0], m_knights[1], m_placed, m_side}));
}

// A square belongs to the knight that can reach it first. The nearest count most, as the rest may never be reached.
int Tron::evaluate() const
{
    if (isPlacing())
        return 0;
    Bits own = leapsFrom(Bits().set(m_knights[m_side])) & m_free;
    if (own.none())
        return -winScore;
    Bits other = leapsFrom(Bits().set(m_knights[1 - m_side])) & m_free;
    if (other.none())
        return winScore - 1;
    int score = 6 * (int(own.count()) - int(other.count()));
    other &= ~own;
    Bits unclaimed = m_free & ~(own | other);
    Bits ownLand = own;
    for (int leap = 1; leap < 6 && (own | other).any(); ++leap) {
        own = leapsFrom(own) & unclaimed;
        other = leapsFrom(other) & unclaimed & ~own;
        unclaimed &= ~(own | other);
        ownLand |= own;
    }
    return score + 2 * (int(ownLand.count()) - int((m_free & ~unclaimed & ~ownLand).count()));
}

} // namespace sefer::boards
