#include "game/boards/boardgames.h"
#include "game/turns/referee.h"
#include "tests/support/knucklebones.h"

#include <QSignalSpy>
#include <QTest>
#include <QThread>

using namespace sefer;
using namespace sefer::turns;
using namespace std::chrono_literals;

namespace {

const RuleSet &bones()
{
    static const testing::Knucklebones rules;
    return rules;
}

Match begun(const RuleSet &rules, Terms terms = {})
{
    return Match::begin(rules, std::move(terms)).value();
}

// Thinks until it is stopped.
class Ponderous : public testing::Knucklebones {
public:
    QStringList think(const Question &question) const override
    {
        thread = QThread::currentThread();
        while (!question.stop.stop_requested())
            QThread::msleep(1);
        ++stops;
        return {"keep"};
    }

    mutable std::atomic<QThread *> thread = nullptr;
    mutable std::atomic<int> stops = 0;
};

} // namespace

class TestMatch : public QObject {
    Q_OBJECT

private slots:
    void aGameOfOneFileIsPlayedToItsEndAndAlikeForOneSeed()
    {
        QSet<std::uint64_t> hashes;
        for (int seed = 0; seed < 30; ++seed) {
            const int seats = 2 + seed % 3;
            const Terms terms{{{"seats", seats}}, std::uint64_t(seed), std::vector(seats, Player::Master)};
            Match match = begun(bones(), terms);
            Match twin = begun(bones(), terms);
            playComputers(match);
            playComputers(twin);
            QCOMPARE(match.outcome()->reason, "twenty");
            QCOMPARE(match.hash(), twin.hash());
            QVERIFY(match.verdict().contains("Thrower " + winnerId(bones(), *match.outcome())));
            hashes.insert(match.hash());
        }
        QCOMPARE(hashes.size(), 30);
    }

    void aRefusalChangesNothing()
    {
        Match match = begun(bones());
        const std::uint64_t hash = match.hash();
        QCOMPARE(match.play(0, "juggle").error(), "Throw, or keep.");
        for (const int seat : {1, 2, -1, onlooker, 99}) {
            QVERIFY(!match.play(seat, "throw"));
            QVERIFY(match.legal(seat).isEmpty());
        }
        QVERIFY(!match.play(1, forfeit));
        QCOMPARE(match.hash(), hash);
        QVERIFY(match.log().empty());
        QVERIFY(!Match::begin(bones(), {.setup = {{"seats", 9}}}));
        QVERIFY(!Match::begin(bones(), {.players = std::vector(3, Player::Person)}));
    }

    void aSeatSeesOnlyItsOwnSecrets()
    {
        Match match = begun(bones(), {.seed = 1});
        QVERIFY(match.play(0, "throw"));
        const Entry &entry = match.log().back();
        QVERIFY(match.describe(entry, 0).startsWith("threw "));
        QCOMPARE(match.describe(entry, 1), "threw");
        QCOMPARE(match.describe(entry, onlooker), "threw");
        QVERIFY(match.view(0).value("thrown").toInt() > 1);
        QVERIFY(match.questionFor(1, Player::Master).view.value("thrown").isNull());
    }

    void undoingStopsAtChanceAndTakesTheComputersAnswerAlong()
    {
        Match match = begun(bones(), {.seed = 1});
        QVERIFY(match.play(0, "throw"));
        QVERIFY(!match.positionToUndo());
        QVERIFY(match.play(0, "keep"));
        QCOMPARE(match.positionToUndo(), 1);

        Match board = begun(boards::fitchneil(), {.players = {Player::Regular, Player::Person}});
        playComputers(board);
        QVERIFY(!board.positionToUndo());
        const std::uint64_t before = board.hash();
        QVERIFY(board.play(1, board.legal(1).constFirst()));
        playComputers(board);
        const std::uint64_t after = board.hash();
        board.seek(board.positionToUndo().value());
        QCOMPARE(board.hash(), before);
        board.seek(board.positionToRedo().value());
        QCOMPARE(board.hash(), after);
        board.seek(1);
        QVERIFY(board.play(1, board.legal(1).constLast()));
        QVERIFY(!board.positionToRedo());
        QCOMPARE(board.log().size(), 2);
    }

    void seekingGivesEveryRecordedHash()
    {
        Match match = begun(bones(), {.seed = 5, .players = {Player::Master, Player::Master}});
        playComputers(match);
        Random random{3};
        for (int jump = 0; jump < 100; ++jump) {
            const int position = 1 + int(random.below(match.log().size()));
            match.seek(position);
            QCOMPARE(match.hash(), match.log()[position - 1].hash);
            QCOMPARE(match.outcome().has_value(), position == std::ssize(match.log()));
        }
    }

    void theRestPlayOnAfterAResignationUntilOneIsLeft()
    {
        Match match = begun(bones(), {.setup = {{"seats", 3}}});
        QVERIFY(match.play(1, resignation));
        QVERIFY(!match.outcome() && !match.positionToUndo());
        QVERIFY(!match.play(1, resignation));
        QVERIFY(match.play(0, "keep"));
        QCOMPARE(match.toAct(), only(2));
        QVERIFY(match.play(2, resignation));
        QCOMPARE(match.outcome(), (Outcome{only(0), resignation}));
        QVERIFY(!match.play(0, "keep"));
    }

    void aMatchThatNeverEndsIsDrawnAtTheLimit()
    {
        Match match = begun(bones());
        while (!match.outcome())
            QVERIFY(match.play(match.position() % 2, "keep"));
        QCOMPARE(match.position(), maxCommands);
        QCOMPARE(winnerId(bones(), *match.outcome()), "draw");
    }

    void theClockPlaysTheRulesCommandOrForfeitsAndStandsWhileTheMatchDoes()
    {
        Referee lenient(begun(bones(), {.turnSeconds = 1}), {});
        Referee strict(begun(boards::tron(), {.turnSeconds = 1}), {});
        Referee standing(begun(boards::tron(), {.turnSeconds = 1}), {});
        lenient.setRunning(true);
        strict.setRunning(true);
        QTRY_VERIFY(strict.match().outcome() && lenient.match().position() > 0);
        QCOMPARE(strict.match().outcome(), (Outcome{only(1), forfeit}));
        QCOMPARE(lenient.match().log().front().command, "keep");
        QCOMPARE(standing.match().position(), 0);
        QCOMPARE(standing.timeLeft(), 1000ms);
    }

    void theComputerThinksOnAnotherThreadAndACancelledAnswerIsNeverPlayed()
    {
        const Ponderous rules;
        Referee referee(begun(rules, {.players = {Player::Person, Player::Master}}), {});
        referee.setRunning(true);
        QVERIFY(!referee.play(1, resignation));
        QVERIFY(referee.play(0, "keep"));
        QTRY_VERIFY(rules.thread);
        QVERIFY(rules.thread != QThread::currentThread());
        referee.undo();
        QCOMPARE(rules.stops, 1);
        QCoreApplication::processEvents();
        QCOMPARE(referee.match().position(), 0);
        referee.redo();
        referee.setRunning(false);
        QCOMPARE(rules.stops, 2);
        QCoreApplication::processEvents();
        QCOMPARE(referee.match().position(), 1);
    }

    void aHintIsLegalAndChangesNothing()
    {
        Referee referee(begun(boards::tron()), {});
        QSignalSpy hints(&referee, &Referee::hinted);
        referee.askForHint();
        QVERIFY(hints.wait());
        QVERIFY(referee.match().legal(0).contains(hints.constFirst().constFirst().toString()));
        QCOMPARE(referee.match().position(), 0);
    }
};

QTEST_GUILESS_MAIN(TestMatch)
#include "tst_match.moc"
