#include "game/boards/boardgames.h"
#include "game/turns/referee.h"
#include "tests/support/knucklebones.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <cstdio>

using namespace sefer;
using namespace sefer::turns;

namespace {

const RuleSets &known()
{
    static const testing::Knucklebones bones;
    static const RuleSets all{&boards::fitchneil(), &boards::tron(), &bones};
    return all;
}

Match betweenComputers(const RuleSet &rules, int seed)
{
    return Match::begin(rules, {.seed = std::uint64_t(seed), .players = {Player::Regular, Player::Apprentice}}).value();
}

// The process that gets killed. It plays the slot's match on, and prints the position once it would be on the screen.
int playUntilKilled(const QString &game, const QString &folder)
{
    Result<MatchSlot> slot = MatchSlot::open(folder);
    Result<MatchSlot::Resumed> resumed =
        slot.and_then([&](MatchSlot &opened) { return opened.resume(**findRuleSet(known(), game)); });
    if (!resumed || !resumed->match)
        qFatal("The match cannot be resumed");
    Referee referee(std::move(*resumed->match), std::move(*slot));
    // A few moves at most, so that however fast the disk is, each match is killed several times.
    const int last = referee.match().position() + 6;
    QObject::connect(&referee, &Referee::changed, [&] {
        referee.setRunning(referee.match().position() < last);
        std::printf("%d\n", referee.match().position());
        std::fflush(stdout);
    });
    referee.setRunning(true);
    QTimer::singleShot(30'000, qApp, &QCoreApplication::quit);
    return QCoreApplication::exec();
}

Match resumedFrom(const QString &folder, const RuleSet &rules)
{
    return MatchSlot::open(folder).value().resume(rules).value().match.value();
}

QByteArray bytesOf(const QString &path)
{
    return readFile(path, 1 << 20).value_or(QByteArray());
}

Match tenMovesIn()
{
    Match match = betweenComputers(boards::fitchneil(), 2);
    playComputers(match);
    match.seek(10);
    return match;
}

} // namespace

class TestMatchSaves : public QObject {
    Q_OBJECT

private slots:
    void aMatchKilledAtRandomGoesOnToTheSameEnd()
    {
        const QTemporaryDir root;
        Random random{11};
        int resumes = 0;
        for (int seed = 0; seed < 18; ++seed) {
            const RuleSet &rules = *known()[seed % 3];
            Match undisturbed = betweenComputers(rules, seed);
            playComputers(undisturbed);
            const QString folder = root.filePath(QString::number(seed));
            QVERIFY(MatchSlot::open(folder)->save(betweenComputers(rules, seed)));

            while (MatchSlot::holdsMatch(folder)) {
                QProcess game;
                game.start(QCoreApplication::applicationFilePath(), {"--play-until-killed", rules.id(), folder});
                QVERIFY(game.waitForReadyRead());
                QVERIFY2(!MatchSlot::open(folder), "a running copy must hold the slot");
                QThread::usleep(random.below(1500));
                game.kill();
                QVERIFY(game.waitForFinished());
                if (!MatchSlot::holdsMatch(folder))
                    break;
                const int shown = game.readAllStandardOutput().trimmed().split('\n').constLast().toInt();
                Match resumed = resumedFrom(folder, rules);
                QVERIFY(resumed.position() >= shown);
                QCOMPARE(resumed.hash(), undisturbed.log()[resumed.position() - 1].hash);
                playComputers(resumed);
                QCOMPARE(resumed.hash(), undisturbed.hash());
                QCOMPARE(resumed.outcome(), undisturbed.outcome());
                ++resumes;
            }
        }
        QVERIFY2(resumes >= 18, qPrintable(QString::number(resumes)));
    }

    void everyEndingWorksWithAResumeBeforeEachMove_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("map");
        QTest::addColumn<QString>("commands");
        QTest::addColumn<QString>("winner");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *game, const char *map, const char *commands, const char *winner,
                            const char *reason) {
            QTest::addRow("%s %s", game, reason) << game << map << commands << winner << reason;
        };
        row("fitchneil", ".d...../......./....a../....ka./......./a....../....... d", "b7-c7 a2-e2 c7-b7 e2-e3",
            "attackers", "king_taken");
        row("fitchneil", "a....../......./......./...k.../......./......./....... a", "a7-b7 d4-d1", "defenders",
            "king_escaped");
        row("fitchneil", "......./.d...../a....../...k.../..d..../......./....... a", "a5-c5 b6-c6 c5-c4 c6-c5",
            "defenders", "attackers_taken");
        row("fitchneil", "......./......./......./......./.....k./d....../.a..d.. a", "b1-a1 e1-b1", "defenders",
            "no_move");
        row("fitchneil", "", "a7-b7 d6-e6 b7-a7 e6-d6 a7-b7 d6-e6 b7-a7 e6-d6", "draw", "repetition");
        row("fitchneil", "", "a7-b7 resign", "attackers", "resign");
        row("tron", "2.../..../x.../1... 1", "a1-c2 forfeit", "ivory", "forfeit");
        row("tron", "2.../..x./..../...1 1", "d1-b2", "ivory", "no_move");
    }

    void everyEndingWorksWithAResumeBeforeEachMove()
    {
        QFETCH(QString, game);
        QFETCH(QString, map);
        QFETCH(QString, commands);
        QFETCH(QString, winner);
        QFETCH(QString, reason);
        const QTemporaryDir folder;
        const RuleSet &rules = *findRuleSet(known(), game).value();
        Match match = Match::begin(rules, {.setup = {{"map", map}}}).value();
        for (const QString &command : commands.split(' ')) {
            QVERIFY(MatchSlot::open(folder.path())->save(match));
            match = resumedFrom(folder.path(), rules);
            QVERIFY2(match.play(match.nextToAct(true).value(), command), qPrintable(command));
        }
        QVERIFY(match.outcome());
        QCOMPARE(winnerId(rules, *match.outcome()), winner);
        QCOMPARE(match.outcome()->reason, reason);
        QVERIFY(MatchSlot::open(folder.path())->save(match));
        QVERIFY(!MatchSlot::holdsMatch(folder.path()));
        QCOMPARE(readMatch(MatchSlot::lastFinishedIn(folder.path()), known())->match.hash(), match.hash());
    }

    void aHundredMovesWithoutACaptureAreADrawAcrossResumes()
    {
        const QTemporaryDir folder;
        Match match = Match::begin(boards::fitchneil(), {}).value();
        for (Random random{3}; !match.outcome();) {
            const int seat = match.position() % 2;
            const QStringList legal = match.legal(seat);
            QVERIFY(match.play(seat, legal.at(qsizetype(random.below(legal.size())))));
            if (match.log().back().effects.events.size() > 1 || (match.outcome() && match.position() < 100))
                match.seek(match.position() - 1);
            QVERIFY(MatchSlot::open(folder.path())->save(match));
            if (!match.outcome())
                match = resumedFrom(folder.path(), boards::fitchneil());
        }
        QCOMPARE(match.position(), 100);
        QCOMPARE(match.outcome(), (Outcome{{}, "no_capture"}));
    }

    void theFileFollowsUndoingAndAnotherMove()
    {
        const QTemporaryDir folder;
        Referee referee(Match::begin(boards::fitchneil(), {}).value(), MatchSlot::open(folder.path()).value());
        Random random{4};
        for (int step = 0; step < 60; ++step) {
            const std::optional<int> seat = referee.match().nextToAct(true);
            if (const auto choice = random.below(4); choice == 0 || !seat)
                referee.undo();
            else if (choice == 1)
                referee.redo();
            else
                QVERIFY(referee.play(*seat, referee.match().legal(*seat).at(step % 5)));
            if (!referee.match().outcome())
                QCOMPARE(bytesOf(folder.filePath("match.jsonl")), formatMatch(referee.match()));
        }
    }

    void damageAnywhereCostsOnlyWhatFollowsItAndTheFileIsKept()
    {
        const Match whole = tenMovesIn();
        const QByteArray bytes = formatMatch(whole);
        Random random{9};
        for (int trial = 0; trial < 60; ++trial) {
            const QTemporaryDir folder;
            const auto at = 1 + qsizetype(random.below(bytes.size() - 2));
            const QByteArray damaged = trial % 2 ? bytes.left(at) : bytes.left(at) + '#' + bytes.mid(at + 1);
            if (bytes[at] == '\n' || bytes[at - 1] == '\n')
                continue;
            QVERIFY(writeFile(folder.filePath("match.jsonl"), damaged));
            const MatchSlot::Resumed resumed = MatchSlot::open(folder.path())->resume(boards::fitchneil()).value();
            const auto line = bytes.left(at).count('\n') + 1;
            QVERIFY2(resumed.damage, damaged.constData());
            QCOMPARE(bytesOf(resumed.damage->keptAs), damaged);
            QCOMPARE(resumed.match.has_value(), line > 1);
            if (line > 2)
                QCOMPARE(resumed.match->hash(), whole.log()[line - 3].hash);
            if (line > 1)
                QVERIFY2(resumed.damage->cause.contains(QString::number(line)), qPrintable(resumed.damage->cause));
        }
    }

    void aNewerSefersMatchIsLeftAlone()
    {
        const QTemporaryDir folder;
        const QByteArray newer = formatMatch(tenMovesIn()).replace(R"("format":1)", R"("format":99)");
        QVERIFY(writeFile(folder.filePath("match.jsonl"), newer));
        QVERIFY(MatchSlot::open(folder.path())->resume(boards::fitchneil()).error().contains("newer"));
        QCOMPARE(bytesOf(folder.filePath("match.jsonl")), newer);
    }

    void aLegalMoveThatIsNotTheRecordedOneIsDamage()
    {
        const QTemporaryDir folder;
        Match match = Match::begin(boards::fitchneil(), {}).value();
        QVERIFY(match.play(0, "a7-b7"));
        QVERIFY(writeFile(folder.filePath("m"), formatMatch(match).replace("a7-b7", "a7-a6")));
        const StoredMatch stored = readMatch(folder.filePath("m"), known()).value();
        QVERIFY(!stored.damage.isEmpty());
        QVERIFY(stored.match.log().empty());
    }

    void aFileThatAnEditorHasSavedIsTheSameMatch()
    {
        const QTemporaryDir folder;
        const Match match = tenMovesIn();
        const QByteArray bytes = formatMatch(match);
        for (const QByteArray &variant : {"\xEF\xBB\xBF" + bytes, QByteArray(bytes).replace("\n", "\r\n"),
                                          bytes.trimmed(), '\n' + QByteArray(bytes).replace("\n", " \n\n")}) {
            QVERIFY(writeFile(folder.filePath("m"), variant));
            QVERIFY(isMatchFile(folder.filePath("m")));
            const StoredMatch stored = readMatch(folder.filePath("m"), known()).value();
            QCOMPARE(stored.damage, QString());
            QCOMPARE(stored.match.hash(), match.hash());
        }
    }

    void aFailedSaveIsReportedAndMadeGood()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("match.jsonl");
        Referee referee(Match::begin(boards::fitchneil(), {}).value(), MatchSlot::open(folder.path()).value());
        QVERIFY(QFile::remove(file) && QDir().mkdir(file));
        QVERIFY(referee.play(0, "a7-b7"));
        QVERIFY(!referee.saveFault().isEmpty());
        QVERIFY(QDir().rmdir(file));
        QVERIFY(referee.play(1, "d6-e6"));
        QCOMPARE(referee.saveFault(), QString());
        QCOMPARE(bytesOf(file), formatMatch(referee.match()));
    }
};

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == "--play-until-killed")
        return playUntilKilled(arguments.value(2), arguments.value(3));
    TestMatchSaves test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_matchsaves.moc"
