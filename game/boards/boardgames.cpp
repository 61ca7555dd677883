#include "game/boards/boardgames.h"

#include "game/boards/boardstate.h"
#include "game/boards/fitchneil.h"
#include "game/boards/tron.h"

#include <QRegularExpression>

namespace sefer::boards {
namespace {

struct Strength {
    int depth = maxDepth;
    std::uint64_t positions = 0;
    float lapses = 0; ///< The share of moves that it makes without a thought.
};

/// From the apprentice to the master.
using Strengths = std::array<Strength, 4>;

template<Position P>
class GameOf : public BoardGame {
public:
    bool isOpen() const override { return true; }

    Result<std::unique_ptr<turns::State>> start(const QJsonObject &setup, std::uint64_t /*seed*/) const override
    {
        return openingOn(setup["map"].toString().trimmed())
            .transform(
                [](const P &first) -> std::unique_ptr<turns::State> { return std::make_unique<BoardState<P>>(first); });
    }

    QStringList think(const turns::Question &question) const override
    {
        P position = parsePosition<P>(question.view["since"].toString()).value();
        std::vector<std::uint64_t> earlier;
        for (const auto &move : question.view["moves"].toArray()) {
            earlier.push_back(position.key());
            position =
                position.after(parseMove(move.toString(), P::stride, position.columns(), position.rows()).value());
        }
        // Nobody overlooks a win on the spot.
        for (const Move move : position.moves()) {
            if (const std::optional<Ending> ending = position.after(move).ending();
                ending && ending->winner == position.side())
                return {nameOf(move, P::stride)};
        }
        const Strength strength = strengths().at(int(question.player) - 1);
        if (Random{~question.seed}.fraction() < strength.lapses)
            return RuleSet::think(question);
        const Budget budget{
            .depth = strength.depth, .positions = strength.positions, .stop = question.stop, .seed = question.seed};
        return {nameOf(findMove(position, budget, std::move(earlier)).move, P::stride)};
    }

    Result<std::uint64_t> countMoves(const QString &position, int depth) const override
    {
        return parsePosition<P>(position).transform([depth](const P &parsed) { return perft(parsed, depth); });
    }

    Result<Advice> advise(const QString &position, const Budget &budget) const override
    {
        return parsePosition<P>(position).and_then([&](const P &parsed) -> Result<Advice> {
            if (const std::optional<Ending> ending = parsed.ending()) {
                //: %1 is a sentence that says how the game has ended.
                const QString cause = BoardText::tr("The game is over, so there is no move. %1");
                return failure(cause.arg(explain(ending->reason)));
            }
            const Finding found = findMove(parsed, budget);
            return Advice{nameOf(found.move, P::stride), found};
        });
    }

private:
    virtual Result<P> openingOn(const QString &map) const = 0;
    virtual Strengths strengths() const = 0;
};

class FitchneilGame : public GameOf<Fitchneil> {
public:
    QString id() const override { return "fitchneil"; }
    QString seatId(int seat) const override { return seat == Fitchneil::Attackers ? "attackers" : "defenders"; }
    //: An old Celtic board game.
    QString title() const override { return BoardText::tr("Fitchneil"); }
    QString seatName(int seat) const override
    {
        if (seat == Fitchneil::Attackers)
            //: The side that besieges the king, in a board game.
            return BoardText::tr("Attackers");
        //: The king's side, in a board game.
        return BoardText::tr("Defenders");
    }

private:
    Result<Fitchneil> openingOn(const QString &map) const override
    {
        return parsePosition<Fitchneil>(map.isEmpty() ? Fitchneil::opening : map);
    }
    Strengths strengths() const override
    {
        return {{{1, 1'000, 0.6F}, {2, 10'000, 0.08F}, {4, 50'000}, {maxDepth, 3'000'000}}};
    }
};

class TronGame : public GameOf<Tron> {
public:
    QString id() const override { return "tron"; }
    QString seatId(int seat) const override { return seat == 0 ? "ivory" : "crimson"; }
    //: A board game for two chess knights.
    QString title() const override { return BoardText::tr("Tron’s Tour"); }
    QString seatName(int seat) const override
    {
        if (seat == 0)
            //: The first player, by the colour of a chess knight.
            return BoardText::tr("Ivory knight");
        //: The second player, by the colour of a chess knight.
        return BoardText::tr("Crimson knight");
    }

private:
    Result<Tron> openingOn(const QString &map) const override
    {
        static const QRegularExpression sizePattern(R"(^(\d{1,6}) ?[x×] ?(\d{1,6})(-classic)?$)");
        const QRegularExpressionMatch size = sizePattern.match(map.isEmpty() ? "6x9" : map.toLower());
        if (map.contains('/'))
            return parsePosition<Tron>(map);
        if (!size.hasMatch())
            //: “classic” is typed as it is, so do not translate it.
            return failure(BoardText::tr("Give a size, such as 8x8 or 8x8-classic, or a position."));
        const int columns = size.captured(1).toInt();
        const int rows = size.captured(2).toInt();
        return Tron::form.check(columns, rows).transform([&] {
            return Tron::opening(columns, rows, size.hasCaptured(3));
        });
    }
    Strengths strengths() const override
    {
        return {{{1, 1'000, 0.6F}, {2, 1'000, 0.05F}, {6, 10'000}, {maxDepth, 600'000}}};
    }
};

} // namespace

QString BoardGame::describe(const turns::Events &events) const
{
    QStringList parts;
    for (const turns::Event &event : events) {
        const QString from = event.details["from"].toString();
        if (event.type == "captured")
            parts.append("×" + event.details["square"].toString());
        else
            parts.append((from.isEmpty() ? from : from + "–") + event.details["to"].toString());
    }
    return parts.join(' ');
}

QString BoardGame::explain(const QString &reason) const
{
    if (reason == "king_taken")
        return BoardText::tr("The king is taken.");
    if (reason == "king_escaped")
        return BoardText::tr("The king has reached the edge.");
    if (reason == "attackers_taken")
        return BoardText::tr("Every attacker is taken.");
    if (reason == "no_capture")
        return BoardText::tr("Nothing has been taken for %n move(s).", nullptr, Fitchneil::mostQuietMoves);
    if (reason == "repetition")
        return BoardText::tr("The same position has come three times.");
    return BoardText::tr("The loser has no move left.");
}

const BoardGame &fitchneil()
{
    static const FitchneilGame game;
    return game;
}

const BoardGame &tron()
{
    static const TronGame game;
    return game;
}

} // namespace sefer::boards
