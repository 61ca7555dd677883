#include "game/boards/boardgames.h"
#include "game/boards/fitchneil.h"
#include "game/boards/tron.h"
#include "game/turns/computer.h"

#include <QTest>

using namespace sefer;
using namespace sefer::boards;

namespace {

constexpr std::array<QPoint, 4> directions{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

// Fitchneil's rules once more, square by square, to hold the bitboards against.
struct PlainFitchneil {
    static bool isOn(QPoint at) { return QRect(0, 0, 7, 7).contains(at); }
    static QString nameOf(QPoint at) { return QChar('a' + at.x()) + QString::number(at.y() + 1); }
    static int indexOf(QPoint at) { return (6 - at.y()) * 8 + at.x(); }
    QChar piece(QPoint at) const { return isOn(at) ? text[indexOf(at)] : u'#'; }
    QChar sideOf(QPoint at) const { return piece(at) == 'k' ? u'd' : piece(at); }

    QString after(QPoint from, QPoint to) const
    {
        const QChar own = text.back();
        const QChar other = own == 'a' ? u'd' : u'a';
        PlainFitchneil next = *this;
        std::swap(next.text[indexOf(from)], next.text[indexOf(to)]);
        for (const QPoint way : directions) {
            const QPoint prey = to + way;
            const auto isClosed = [&](QPoint side) { return next.piece(prey + side) == 'a' || prey + side == throne; };
            if (next.piece(prey) == 'k' ? own == 'a' && std::ranges::all_of(directions, isClosed)
                                        : next.piece(prey) == other && next.sideOf(prey + way) == own)
                next.text[indexOf(prey)] = '.';
        }
        next.text.back() = other;
        return next.text;
    }

    QMap<QString, QString> successors() const
    {
        QMap<QString, QString> all;
        for (int square = 0; square < 49; ++square) {
            const QPoint from(square % 7, square / 7);
            for (const QPoint way : directions) {
                for (QPoint to = from + way; sideOf(from) == text.back() && piece(to) == '.'; to += way) {
                    if (to != throne || piece(from) == 'k')
                        all[nameOf(from) + '-' + nameOf(to)] = after(from, to);
                }
            }
        }
        return all;
    }

    static constexpr QPoint throne{3, 3};
    QString text;
};

template<Position P>
bool winsWithin(const P &position, int moves)
{
    return moves > 0 && std::ranges::any_of(position.moves(), [&](Move move) {
               const P next = position.after(move);
               if (const auto ending = next.ending())
                   return ending->winner == position.side();
               return moves > 2 && std::ranges::all_of(next.moves(), [&](Move answer) {
                          return winsWithin(next.after(answer), moves - 2);
                      });
           });
}

template<Position P>
void checkThatExactlyTheMovesAreAllowed(const P &position)
{
    const auto moves = position.moves();
    const auto squareOf = [&](int index) {
        return Square(index / position.columns() * P::stride + index % position.columns());
    };
    const int squares = position.columns() * position.rows();
    int allowed = 0;
    for (int pair = 0; pair < squares * squares; ++pair)
        allowed += int(position.allows({squareOf(pair / squares), squareOf(pair % squares)}));
    QCOMPARE(allowed, moves.size());
    QVERIFY(std::ranges::all_of(moves, [&](Move move) { return position.allows(move); }));
    QCOMPARE(parsePosition<P>(textOf(position)).value().key(), position.key());
}

QStringList legalAfter(const QString &map, const QString &start = {})
{
    turns::Match match = turns::Match::begin(tron(), {.setup = {{"map", map}}}).value();
    return match.legal(match.play(0, start) ? 1 : 0);
}

} // namespace

class TestBoards : public QObject {
    Q_OBJECT

private slots:
    void fitchneilAgreesWithThePlainRulesThroughRandomGames()
    {
        Random random{1};
        QSet<QString> reasons;
        for (int game = 0; game < 120; ++game) {
            Fitchneil position = parsePosition<Fitchneil>(Fitchneil::opening).value();
            while (!position.ending()) {
                QMap<QString, QString> successors;
                auto moves = position.moves();
                for (const Move move : moves)
                    successors[nameOf(move, Fitchneil::stride)] = textOf(position.after(move));
                QCOMPARE(successors, PlainFitchneil{textOf(position)}.successors());
                if (game < 10)
                    checkThatExactlyTheMovesAreAllowed(position);
                // Random attackers would never take the king.
                const bool thinks = position.side() == Fitchneil::Attackers && game % 2 == 0;
                position = position.after(
                    thinks ? findMove(position, {.depth = 2, .positions = 9999, .seed = random.next()}).move
                           : moves[int(random.below(moves.size()))]);
            }
            reasons.insert(position.ending()->reason);
        }
        QVERIFY(reasons.contains("king_taken") && reasons.contains("king_escaped"));
    }

    void aKnightNeverLeapsRoundTheBoardsEdge()
    {
        Random random{2};
        for (const QSize size : {QSize(4, 4), QSize(16, 4), QSize(4, 16), QSize(16, 16), QSize(7, 5), QSize(15, 9)}) {
            for (Tron position = Tron::opening(size.width(), size.height(), false); !position.ending();) {
                checkThatExactlyTheMovesAreAllowed(position);
                auto moves = position.moves();
                position = position.after(moves[int(random.below(moves.size()))]);
            }
        }
    }

    void theSecondKnightMayNotStartWhereItCouldMirror()
    {
        QCOMPARE(legalAfter("6x9"), (QStringList{"a1", "b1", "c1", "d1", "e1", "f1"}));
        QCOMPARE(legalAfter("6x9", "b1"), (QStringList{"a9", "b9", "c9", "d9", "f9"}));
        QCOMPARE(legalAfter("4x4", "a1"), (QStringList{"b4", "c4"}));
        QCOMPARE(legalAfter("5x5", "c1").size(), 5);
        QCOMPARE(textOf(Tron::opening(5, 4, true)), "..2../...../...../..1.. 1");
        QCOMPARE(textOf(Tron::opening(4, 4, true)), "..2./..../..../.1.. 1");
    }

    void aMalformedPositionIsExplained_data()
    {
        QTest::addColumn<bool>("isTron");
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("words");
        const QString rest = "/......./......./......./......./......./a...... a";
        QTest::newRow("empty") << false << "" << "side to move";
        QTest::newRow("no side") << false << "a.aaa.a/......." << "a or d";
        QTest::newRow("letter") << false << "..q..k." + rest << "Rank 7 has “q”";
        QTest::newRow("ragged") << false << "..k..." + rest << "rank 7 is 6";
        QTest::newRow("size") << false << "..k/... a" << "3 × 2, and must be 7 × 7";
        QTest::newRow("two kings") << false << "..k..k." + rest << "one king";
        QTest::newRow("no king") << false << "......." + rest << "one king";
        QTest::newRow("throne") << false << "......./..k..../......./...a.../......./......./....... a" << "throne";
        QTest::newRow("small") << true << "1../.../..2 1" << "from 4 × 4 to 16 × 16";
        QTest::newRow("one knight") << true << "1.../.x../..../.... 1" << "not 1 and 0";
        QTest::newRow("huge") << true << QString(1'000'000, '.') + " 1" << "from 4 × 4";
    }

    void aMalformedPositionIsExplained()
    {
        QFETCH(bool, isTron);
        QFETCH(QString, position);
        QFETCH(QString, words);
        const Result<std::uint64_t> count = (isTron ? tron() : fitchneil()).countMoves(position, 1);
        QVERIFY(!count);
        QVERIFY2(count.error().contains(words), qPrintable(count.error()));
    }

    void theSearchSolvesSmallBoardsAsBruteForceDoes()
    {
        Random random{5};
        for (int trial = 0; trial < 40; ++trial) {
            Tron position = Tron::opening(4 + trial % 2, 4, false);
            for (int made = 0; made < 3; ++made) {
                auto moves = position.moves();
                position = position.after(moves[int(random.below(moves.size()))]);
            }
            const Finding found =
                findMove(position, {.positions = 1 << 22, .threads = 1 + trial % 3, .seed = random.next()});
            QCOMPARE(found.score > 0, winsWithin(position, 21));
            QCOMPARE(winsWithin(position.after(found.move), 21), found.score < 0);
        }
    }

    void theSearchFindsEveryWinInTwoMoves()
    {
        Random random{6};
        int wins = 0;
        for (int game = 0; game < 12; ++game) {
            for (Fitchneil position = parsePosition<Fitchneil>(Fitchneil::opening).value(); !position.ending();) {
                if (winsWithin(position, 3)) {
                    ++wins;
                    QVERIFY2(findMove(position, {.depth = 6, .positions = 1 << 22}).score >= winScore - 3,
                             qPrintable(textOf(position)));
                }
                auto moves = position.moves();
                position = position.after(moves[int(random.below(moves.size()))]);
            }
        }
        QVERIFY(wins > 20);
    }

    void evenTheApprenticeTakesAWinOnTheSpot()
    {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const QJsonObject setup{{"map", "ad...../......./...d.../d.dkd../...d.../......./....... d"}};
            turns::Match match =
                turns::Match::begin(fitchneil(), {setup, seed, std::vector(2, turns::Player::Apprentice)}).value();
            turns::playComputers(match);
            QCOMPARE(match.position(), 1);
        }
    }

    void aStoppedSearchStillGivesALegalMove()
    {
        const std::stop_source stop;
        stop.request_stop();
        const Fitchneil position = parsePosition<Fitchneil>(Fitchneil::opening).value();
        const Finding found = findMove(position, {.stop = stop.get_token()});
        QVERIFY(position.allows(found.move));
        QVERIFY(found.positions <= 2048);
    }

    void aMoveThatIsNotLegalSaysWhy()
    {
        turns::Match match = turns::Match::begin(fitchneil(), {}).value();
        for (const auto &[command, words] : {std::pair{"d6-e6", "your own"},
                                             {"a7-b6", "straight line"},
                                             {"a7-a3", "in the way"},
                                             {"d7", "hemmed in"},
                                             {"a7-a8", "not a move"},
                                             {"a07-b7", "not a move"},
                                             {"-", "not a move"}})
            QVERIFY2(match.play(0, command).error().contains(words), command);
        QVERIFY(match.play(0, "c7-c5"));
        QVERIFY(match.play(1, "d6-e6"));
        QVERIFY(match.play(0, "g5-e5"));
        QCOMPARE(match.describe(match.log().back(), 0), "g5–e5 ×d5 ×e6");
    }
};

QTEST_GUILESS_MAIN(TestBoards)
#include "tst_boards.moc"
