#include "editor/document/edits.h"
#include "editor/document/values.h"
#include "editor/lab/winratepanel.h"
#include "editor/window/pages.h"
#include "game/balance/survey.h"
#include "game/content/jsonfile.h"
#include "tests/bench/bench.h"
#include "tests/support/designer.h"
#include "tests/support/packs.h"

#include <QAction>
#include <QJsonArray>
#include <QQuickView>
#include <QTest>

#include <atomic>

namespace sefer::bench {
namespace {

// The built-in levels over and over, each with a formation of its own, in chapters of 25.
void writeCampaign(int levelCount, const QString &folder)
{
    const Pack &model = testing::builtInPack();
    const std::vector<Stage> stages = stagesOf(model);
    PackFiles files = readPack(Pack::builtInFolder).files;
    for (int first = int(stages.size()); first < levelCount; first += 25) {
        Chapter chapter{{"more-" + QString::number(first)}, {}, 100 + first};
        for (int i = first; i < std::min(first + 25, levelCount); ++i) {
            Level level = *stages[i % stages.size()].level;
            Formation formation = model.formations.at(level.formation);
            chapter.levels.append(level.id = level.formation = formation.id = "level-" + QString::number(i));
            files[fileOf(Kind::Levels, level.id)] = formatJson(toJson(level));
            files[fileOf(Kind::Formations, level.id)] = formatJson(toJson(formation));
        }
        files[fileOf(Kind::Chapters, chapter.id)] = formatJson(toJson(chapter));
    }
    if (!createPack(files, folder))
        qFatal("Cannot write the pack");
}

double millisecondsOf(int runs, const std::function<void(int run)> &work)
{
    std::vector<double> times(runs);
    for (int run = 0; run < runs; ++run)
        times[run] = 1000 * timed([&] { work(run); }).wallSeconds;
    return medianOf(times);
}

struct Costs {
    double open = 0;
    QMap<QString, double> edits; ///< The worst of these counts.
    double winRate = 0;
    double reorder = 0;
    double rename = 0;
    double playtest = 0;
};

// Through the real window, until it has been repainted.
Costs measure(int levelCount)
{
    const QTemporaryDir folder;
    writeCampaign(levelCount, folder.path());
    const testing::Designer designer;
    const auto painted = [] {
        QCoreApplication::sendPostedEvents();
        QCoreApplication::processEvents();
    };
    Costs costs;
    costs.open = millisecondsOf(5, [&](int) {
        designer.window().editor()->workspace().open(folder.path());
        painted();
    });
    Document &document = designer.document();
    const auto timeEdit = [&](const QString &file, const QString &path, const std::function<QJsonValue(int)> &value) {
        designer.widget<Pages>()->select({file});
        QTest::qWait(100);
        costs.edits[file.section('/', 0, 0)] = millisecondsOf(41, [&](int run) {
            std::ignore = setValue(document, {file}, path, value(run));
            painted();
        });
    };
    timeEdit("units/cin.json", "radius", [](int run) { return 0.5 + run / 100.0; });
    timeEdit("formations/scree.json", "enemies",
             [](int run) { return QJsonArray{toJson(Placement{"cin", 4, run % 8})}; });
    timeEdit("levels/level-40.json", "gold_reward", [](int run) { return run; });
    costs.winRate = millisecondsOf(9, [&](int run) {
        QEventLoop waiting;
        QObject::connect(designer.widget<WinRatePanel>(), &WinRatePanel::estimated, &waiting, &QEventLoop::quit);
        std::ignore = setValue(document, {"levels/level-40.json"}, "strength", 1 + run / 100.0);
        waiting.exec();
    });
    costs.reorder = millisecondsOf(11, [&](int) {
        shiftLevels(document, {"level-40"}, -1);
        painted();
    });
    costs.rename = millisecondsOf(5, [&](int run) {
        std::ignore =
            renameRecord(document, document.pack().units.at(document.pack().levels.at("level-40").playerRanged).file,
                         "archer-" + QString::number(run));
        painted();
    });

    std::vector<double> starts;
    for (int run = 0; run < 5; ++run) {
        // Until a frame that was begun with everything loaded is on the screen.
        QQuickView &view = designer.window().playView();
        std::atomic<int> stage = 0;
        QEventLoop waiting;
        QObject::connect(&view, &QQuickWindow::afterAnimating, &waiting, [&] {
            if (stage == 0 && designer.find("war") && designer.find("backdrop"))
                stage = 1;
        });
        QObject::connect(
            &view, &QQuickWindow::afterSynchronizing, &waiting, [&] { stage = stage == 1 ? 2 : stage.load(); },
            Qt::DirectConnection);
        QObject::connect(
            &view, &QQuickWindow::frameSwapped, &waiting,
            [&] {
                if (stage == 2)
                    QMetaObject::invokeMethod(&waiting, &QEventLoop::quit, Qt::QueuedConnection);
            },
            Qt::DirectConnection);
        starts.push_back(millisecondsOf(1, [&](int) {
            designer.window().editor()->playtest();
            waiting.exec();
        }));
        designer.openEditor();
        QTest::qWait(200);
    }
    report(qPrintable(QString("%1 levels: the first playtest, to its first whole frame").arg(levelCount)),
           starts.front(), "ms");
    costs.playtest = medianOf(starts);
    return costs;
}

} // namespace

void survey()
{
    const QTemporaryDir folder;
    writeCampaign(250, folder.path());
    const Pack pack = loadPack(folder.path()).pack;
    Survey result;
    const Timing time = timed([&] { result = surveyCampaign(pack, {.threads = 2}); });
    report("runs of the shopper that finish 250 levels", result.finished, "of 20");
    reportAtMost("those runs, on two threads", time.wallSeconds, "s", 20);
}

void editor()
{
    const Costs small = measure(50);
    const Costs large = measure(5000);
    report("50 levels: open", small.open, "ms");
    reportAtMost("5000 levels: open", large.open, "ms", 1000);
    for (const auto [kind, cost] : large.edits.asKeyValueRange()) {
        reportAtMost(qPrintable("5000 levels: an edit in " + kind), cost, "ms", 16);
        reportAtMost("  against 50 levels", cost / small.edits[kind], "×", 2);
    }
    reportAtMost("50 levels: the win rate, after an edit", small.winRate, "ms", 200);
    reportAtMost("5000 levels: the win rate, after an edit", large.winRate, "ms", 200);
    report("50 levels: move a level", small.reorder, "ms");
    report("5000 levels: move a level", large.reorder, "ms");
    report("5000 levels: rename a unit that all use", large.rename, "ms");
    reportAtMost("50 levels: playtest", small.playtest, "ms", 200);
    reportAtMost("5000 levels: playtest", large.playtest, "ms", 200);
}

} // namespace sefer::bench
