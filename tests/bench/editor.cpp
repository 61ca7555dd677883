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
    PackFiles files = levelCount < std::ssize(stages) ? testing::filesOf(testing::firstChapters(levelCount / 25))
                                                      : readPack(Pack::builtInFolder).files;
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

// The median, from an edit to the figure, once the expected armies are known.
double winRateDelay(const testing::Designer &designer, const Level &level)
{
    const auto edit = [&](int run) {
        QEventLoop waiting;
        QObject::connect(designer.widget<WinRatePanel>(), &WinRatePanel::estimated, &waiting, &QEventLoop::quit);
        std::ignore = setValue(designer.document(), {level.file}, "strength", level.strength * (1.01 + run / 1000.0));
        waiting.exec();
    };
    designer.widget<Pages>()->select({level.file});
    edit(-1);
    return millisecondsOf(9, edit);
}

// Its bosses and its last levels have the largest and longest battles.
double slowestWinRate()
{
    const testing::Designer designer;
    double slowest = 0;
    for (int number = 250; number > 0; number -= number > 225 ? 1 : 25)
        slowest = std::max(slowest, winRateDelay(designer, *stagesOf(testing::builtInPack())[number - 1].level));
    return slowest;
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
    timeEdit("formations/aqueduct.json", "enemies",
             [](int run) { return QJsonArray{toJson(Placement{"cin", 4, run % 8})}; });
    const Level level = *stagesOf(document.pack())[39].level;
    timeEdit(level.file, "gold_reward", [](int run) { return 300 + run; });
    costs.winRate = winRateDelay(designer, level);
    costs.reorder = millisecondsOf(11, [&](int) {
        shiftLevels(document, {level.id}, -1);
        painted();
    });
    costs.rename = millisecondsOf(5, [&](int run) {
        std::ignore =
            renameRecord(document, document.pack().units.at(document.pack().levels.at(level.id).playerRanged).file,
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
    reportAtMost("built-in: the slowest win rate of bosses and chapter 10", slowestWinRate(), "ms", 200);
    report("50 levels: move a level", small.reorder, "ms");
    report("5000 levels: move a level", large.reorder, "ms");
    report("5000 levels: rename a unit that all use", large.rename, "ms");
    reportAtMost("50 levels: playtest", small.playtest, "ms", 200);
    reportAtMost("5000 levels: playtest", large.playtest, "ms", 200);
}

} // namespace sefer::bench
