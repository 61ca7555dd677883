#include "app/platform/memory.h"
#include "game/balance/survey.h"
#include "tests/bench/bench.h"
#include "tests/support/driver.h"
#include "tests/support/packs.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QProcess>
#include <QQuickView>
#include <QTest>

#include <sys/resource.h>

// The Play tab in the real window.
namespace sefer::bench {
namespace {

using testing::Driver;

void pass(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

double framesASecond(const Driver &player, int milliseconds)
{
    int count = 0;
    const QObject listener;
    QObject::connect(&player.window().playView(), &QQuickWindow::frameSwapped, &listener, [&] { ++count; });
    const Timing time = timed([&] { pass(milliseconds); });
    return count / time.wallSeconds;
}

double cpuPercent()
{
    const Timing time = timed([] { pass(5000); });
    return 100 * time.cpuSeconds / time.wallSeconds;
}

// From the start of the process to the end of the first frame after its screen is ready, as the log tells it.
double firstFrame(const QString &home, const QString &program, const QStringList &arguments = {})
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_LOGGING_RULES", "qt.scenegraph.time.renderloop.debug=true;sefer.screens.debug=true");
    for (const char *folder : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
        environment.insert(folder, home);
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    QElapsedTimer clock;
    clock.start();
    process.start(program, arguments);
    const auto isUp = [](const QByteArray &log) {
        const qsizetype ready = log.indexOf("screen is ready");
        const qsizetype prepared = ready < 0 ? -1 : log.indexOf("Frame prepared", ready);
        return prepared >= 0 && log.count("frame rendered in") >= log.first(prepared).count("syncAndRender: start");
    };
    for (QByteArray log; !isUp(log); log += process.readAll()) {
        if (!process.waitForReadyRead())
            qFatal("%s drew nothing", qPrintable(program));
    }
    const auto milliseconds = double(clock.elapsed());
    process.kill();
    process.waitForFinished();
    return milliseconds;
}

} // namespace

void table()
{
    Driver player;
    player.resize({1280, 720});
    MatchTable &table = *player.game().table();
    for (const auto &[game, map] : {std::pair{"fitchneil", ""}, {"tron", "16x16"}}) {
        const auto say = [name = QString("%1 %2").arg(game, map).trimmed()](const char *what, double value,
                                                                            const char *unit) {
            report(qPrintable(name + ": " + what), value, unit);
        };
        player.game().matches()->begin(game, {{"map", map}}, {}, 0);
        say("until the board is drawn", 1000 * timed([&] { player.settle(); }).wallSeconds, "ms");

        std::vector<double> moves;
        while (const std::optional<int> seat = table.match().nextToAct(true)) {
            const turns::Match &match = table.match();
            const QString command =
                match.rules().think(match.questionFor(*seat, turns::Player::Storyteller)).constFirst();
            moves.push_back(timed([&] {
                                emit table.picker()->chosen(command);
                                table.queue()->skip();
                            }).wallSeconds);
            pass(20);
        }
        std::ranges::sort(moves);
        say("a move, saved and laid out, median", 1000 * moves[moves.size() / 2], "ms");
        say("left alone", cpuPercent(), "% of a core");

        player.game().matches()->watchLast(game);
        pass(1000);
        table.seek(0);
        table.queue()->durations["moved"] = 4000;
        table.seek(1);
        say("while a piece moves", framesASecond(player, 3000), "frames a second");
        player.game().leaveTable();
        player.settle();
    }
}

void frames()
{
    Driver player;
    player.resize({1280, 720});
    player.resume(testing::veteran(120));
    player.click("toField");
    player.click("war");
    reportAtLeast("a battle of level 120 at 1280 × 720", framesASecond(player, 12'000), "frames a second", 60);

    player.game().goToSandbox();
    player.settle();
    for (const int side : {0, 1})
        player.game().sandbox()->setCount(side, 0, maxMustered);
    player.click("war");
    report("1,000 against 1,000", framesASecond(player, 10'000), "frames a second");
}

void start()
{
    constexpr int rounds = 15;
    const QTemporaryDir data;
    const QString empty = data.filePath("Empty.qml");
    std::ignore = writeFile(empty, "import QtQuick\nRectangle { width: 1600; height: 900; "
                                   "Component.onCompleted: console.warn('screen is ready') }");
    std::vector<double> plain;
    std::vector<double> sefer;
    for (int round = 0; round < rounds; ++round) {
        plain.push_back(firstFrame(data.path(), EMPTY_WINDOW, {empty}));
        sefer.push_back(firstFrame(data.path(), SEFER_PROGRAM));
    }
    report("an empty Qt Quick window", medianOf(plain), "ms");
    report("the title screen", medianOf(sefer), "ms");
    reportAtMost("the title screen against the empty window", medianOf(sefer) / medianOf(plain), "×", 3);
}

// Each round goes to the field, watches some of a battle at another level, skips the rest and leaves.
void memory()
{
    constexpr int battles = 500;
    constexpr double megabyte = 1e6;
    Driver player;
    Game &game = player.game();
    player.resize({1280, 720});
    player.resume(testing::veteran(250));
    const std::vector<Stage> stages = stagesOf(testing::builtInPack());
    std::vector<double> sizes;
    for (int round = 0; round < battles; ++round) {
        game.map()->choose(stages[size_t(round) * 37 % stages.size()].level->id);
        game.goToField();
        player.settle();
        game.battle()->start();
        for (int step = 0; step < 60; ++step)
            game.battle()->advance(0.1);
        player.settle();
        sizes.push_back(double(residentBytes()) / megabyte);
        game.battle()->skip();
        QTRY_COMPARE(game.battle()->phase(), BattleView::Phase::Decided);
        game.goToCamp();
        if (round % 5 == 0)
            game.goToMap();
        player.settle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); // as the application's own loop does
    }
    const double early = medianOf({sizes.begin() + 100, sizes.begin() + 200});
    const double late = medianOf({sizes.end() - 100, sizes.end()});
    report("memory in battles 101 to 200", early, "MB");
    reportAtMost("in battles 401 to 500", late, "MB", 1.03 * early);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    reportAtMost("at its most", double(usage.ru_maxrss) * 1024 / megabyte, "MB", 300);

    pass(3000); // for the backdrop to glide in
    reportAtMost("the camp, left alone", cpuPercent(), "% of a core", 2);
    game.goToField();
    pass(12'000);
    reportAtMost("the field, left alone", cpuPercent(), "% of a core", 2);
    game.battle()->start();
    game.setProperty("shown", false);
    pass(1000);
    reportAtMost("a fight in a hidden tab", cpuPercent(), "% of a core", 2);
}

} // namespace sefer::bench
