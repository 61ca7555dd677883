#pragma once

#include "game/boards/board.h"
#include "game/content/random.h"
#include "game/turns/ruleset.h"

#include <QJsonArray>

#include <unordered_map>

namespace sefer::boards {

/// A board game's match: its position, and the draws by its third occurrence and by too long without a capture.
///
/// Its view has `position`; `since`, the position after the last capture or at the start, and `moves`, those made from
/// it; and `last`, the last move's events. Those are `moved`, with `piece`, `from` and `to`, where a piece that is put
/// on the board has no `from`, and then a `captured`, with `piece` and `square`, for each piece that it took.
template<Position P>
class BoardState : public turns::State {
public:
    explicit BoardState(const P &position)
        : m_position(position)
    {
        forgetThePast();
    }

    int seatCount() const override { return 2; }
    int turn() const override { return m_turn; }
    std::uint64_t hash() const override { return mixed(m_pastHash, m_turn); }
    turns::Seats toAct() const override { return turns::only(m_position.side()); }

    std::optional<turns::Outcome> outcome() const override
    {
        if (const std::optional<Ending> ending = m_position.ending())
            return turns::Outcome{turns::only(ending->winner), ending->reason};
        if (m_occurrences.at(m_position.key()) >= 3)
            return turns::Outcome{{}, "repetition"};
        if (m_moves.size() >= P::mostQuietMoves)
            return turns::Outcome{{}, "no_capture"};
        return {};
    }

    QJsonObject view(int /*seat*/) const override
    {
        QJsonArray last;
        for (const turns::Event &event : m_last)
            last.append(event.toJson());
        return {{"position", textOf(m_position)},
                {"since", textOf(m_since)},
                {"moves", QJsonArray::fromStringList(m_moves)},
                {"last", last}};
    }

    QStringList legal(int /*seat*/) const override
    {
        QStringList commands;
        for (const Move move : m_position.moves())
            commands.append(nameOf(move, P::stride));
        return commands;
    }

    Result<turns::Effects> apply(int /*seat*/, const QString &command) override
    {
        const std::optional<Move> move = parseMove(command, P::stride, m_position.columns(), m_position.rows());
        if (!move)
            return failure(BoardText::tr("That is not a move on this board."));
        if (!m_position.allows(*move))
            return failure(m_position.whyNot(*move));
        const P before = std::exchange(m_position, m_position.after(*move));
        m_last = eventsOf(before, *move);
        ++m_turn;
        if (m_last.size() > 1) {
            forgetThePast();
        } else {
            m_moves.append(command);
            countPosition();
        }
        return turns::Effects{m_last};
    }

private:
    turns::Events eventsOf(const P &before, Move move) const
    {
        QJsonObject moved{{"piece", QString(m_position.at(move.to))}, {"to", nameOf(move.to, P::stride)}};
        if (move.from != move.to)
            moved["from"] = nameOf(move.from, P::stride);
        turns::Events events{{"moved", moved}};
        for (int rank = 0; rank < before.rows(); ++rank) {
            for (int file = 0; file < before.columns(); ++file) {
                const Square square = rank * P::stride + file;
                if (square != move.from && square != move.to && before.at(square) != m_position.at(square))
                    events.push_back(
                        {"captured", {{"piece", QString(before.at(square))}, {"square", nameOf(square, P::stride)}}});
            }
        }
        return events;
    }

    // No position from before a capture can come again.
    void forgetThePast()
    {
        m_since = m_position;
        m_moves.clear();
        m_occurrences = {};
        m_pastHash = 0;
        countPosition();
    }

    void countPosition()
    {
        ++m_occurrences[m_position.key()];
        m_pastHash = mixed(m_pastHash, m_position.key());
    }

    P m_position;
    P m_since;
    QStringList m_moves;
    std::unordered_map<std::uint64_t, int> m_occurrences;
    std::uint64_t m_pastHash = 0;
    turns::Events m_last;
    int m_turn = 1;
};

} // namespace sefer::boards
