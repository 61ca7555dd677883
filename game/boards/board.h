#pragma once

#include "game/storage/files.h"

#include <QStringList>

#include <array>
#include <cstdint>
#include <optional>

// What the board games share: squares, moves, and how both and a position are written.
namespace sefer::boards {

struct BoardText {
    Q_DECLARE_TR_FUNCTIONS(BoardText)
};

/// Its rank times the game's stride, plus its file; a1 is 0.
using Square = std::uint8_t;

/// A piece that is put on the board comes from the square that it goes to.
struct Move {
    bool operator==(const Move &) const = default;

    Square from;
    Square to;
};

/// Not cleared when made, since the search makes one for each position.
template<int Capacity>
class MoveList {
public:
    void add(int from, int to) { m_moves[m_size++] = {Square(from), Square(to)}; }
    int size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Move &operator[](int index) { return m_moves[index]; }
    const Move *begin() const { return m_moves.data(); }
    const Move *end() const { return m_moves.data() + m_size; }

private:
    std::array<Move, Capacity> m_moves;
    int m_size = 0;
};

/// Scores are for the side to move. A win in n moves of either side is worth this less n.
constexpr int winScore = 30'000;

struct Ending {
    int winner = 0;
    const char *reason = nullptr;
};

constexpr QChar emptySquare = u'.';

/// A position as it is written: the ranks from the top, joined by "/", then the side to move.
struct Diagram {
    struct Form {
        Result<> check(int columns, int rows) const;

        int leastSide;
        int mostSide;
        QString pieces;
        QString sides; ///< A letter for each seat.
    };

    /// Checks the size and the letters, and leaves the rest to the game.
    static Result<Diagram> parse(const QString &text, const Form &form);
    QString text(const Form &form) const;

    int columns() const { return int(ranks.constFirst().size()); }
    int rows() const { return int(ranks.size()); }
    QChar at(int file, int rank) const { return ranks[rows() - 1 - rank][file]; }
    int count(QChar piece) const { return int(ranks.join(QString()).count(piece)); }

    QStringList ranks;
    int side = 0;
};

QString nameOf(Square square, int stride);
/// "d1-c1", or "c1" for a piece that is put on the board.
QString nameOf(Move move, int stride);
/// Any move that is well written and lies on the board.
std::optional<Move> parseMove(const QString &text, int stride, int columns, int rows);

/// A small value, with no allocation in making its moves. One that is finished has none.
template<class P>
concept Position = requires(const P position, Move move, Square square, const Diagram diagram) {
    { P::stride } -> std::convertible_to<int>;
    { P::mostQuietMoves } -> std::convertible_to<int>;
    { P::form } -> std::convertible_to<Diagram::Form>;
    { P::of(diagram) } -> std::same_as<Result<P>>;
    { position.columns() + position.rows() + position.side() } -> std::same_as<int>;
    { position.at(square) } -> std::same_as<QChar>;
    { position.moves()[0] } -> std::same_as<Move &>;
    { position.allows(move) } -> std::same_as<bool>;
    { position.whyNot(move) } -> std::same_as<QString>;
    { position.after(move) } -> std::same_as<P>;
    { position.ending() } -> std::same_as<std::optional<Ending>>;
    { position.key() } -> std::same_as<std::uint64_t>;
    { position.evaluate() } -> std::same_as<int>;
};

template<Position P>
Result<P> parsePosition(const QString &text)
{
    return Diagram::parse(text, P::form).and_then(P::of);
}

template<Position P>
QString textOf(const P &position)
{
    Diagram diagram{.side = position.side()};
    for (int rank = position.rows() - 1; rank >= 0; --rank) {
        QString &line = diagram.ranks.emplace_back();
        for (int file = 0; file < position.columns(); ++file)
            line += position.at(Square(rank * P::stride + file));
    }
    return diagram.text(P::form);
}

/// How many sequences of exactly that many moves there are. Repetition is ignored.
template<Position P>
std::uint64_t perft(const P &position, int depth)
{
    if (depth == 0)
        return 1;
    const auto moves = position.moves();
    if (depth == 1)
        return moves.size();
    std::uint64_t count = 0;
    for (const Move move : moves)
        count += perft(position.after(move), depth - 1);
    return count;
}

} // namespace sefer::boards
