#include "editor/editortab.h"
#include "game/content/random.h"
#include "tests/support/driver.h"
#include "tests/support/packs.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QApplication>
#include <QDialog>
#include <QElapsedTimer>
#include <QQuickView>
#include <QTabBar>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

// These would leave the window: for the network, another program or the desktop.
const QStringList forbidden{"online", "quit", "translateInterface", "translateCampaign", "showTranslations"};

void gatherStops(QQuickItem *item, QList<QQuickItem *> &stops)
{
    if (!item->isVisible() || !item->isEnabled())
        return;
    if (item->activeFocusOnTab())
        stops.append(item);
    for (QQuickItem *child : item->childItems())
        gatherStops(child, stops);
}

struct Monkey : Driver {
    Monkey()
    {
        shooer.callOnTimeout([] {
            if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
                dialog->reject();
            else if (QWidget *popup = QApplication::activePopupWidget())
                popup->close();
        });
        shooer.start(150);
    }

    bool oneIn(int count) { return random.below(count) == 0; }
    auto anyOf(const auto &list) { return list.at(random.below(list.size())); }
    QPoint anywhereIn(QSize size)
    {
        return {int(random.below(std::max(size.width(), 1))), int(random.below(std::max(size.height(), 1)))};
    }

    /// `step` gives the name of what it has worked.
    void roam(const std::function<QString()> &step)
    {
        const int seconds = qEnvironmentVariableIntValue("SEFER_SECONDS");
        QHash<QString, qint64> slowest;
        int steps = 0;
        for (const QDeadlineTimer end(std::chrono::seconds(seconds > 0 ? seconds : 300)); !end.hasExpired(); ++steps) {
            QElapsedTimer clock;
            clock.start();
            const QString name = step();
            slowest[name] = std::max(slowest.value(name), clock.elapsed());
            QTest::qWait(30);
        }
        qInfo("%d steps, on %d names", steps, int(slowest.size()));
        for (const auto [name, milliseconds] : slowest.asKeyValueRange()) {
            if (milliseconds > 50)
                qInfo("%s held the thread for %d ms, with any dialog", qPrintable(name), int(milliseconds));
        }
    }

    QString workTheScene()
    {
        QQuickView &view = window().playView();
        QList<QQuickItem *> stops;
        gatherStops(view.rootObject(), stops);
        const QQuickItem *stop = stops.isEmpty() || oneIn(3) ? nullptr : anyOf(stops);
        const QPoint from = stop ? stop->mapToScene(stop->boundingRect().center()).toPoint() : anywhereIn(view.size());
        const bool isForbidden = std::ranges::any_of(stops, [&](const QQuickItem *item) {
            return forbidden.contains(item->objectName()) && item->contains(item->mapFromScene(from));
        });
        QString name = stop ? stop->objectName() : "the scene";
        if (oneIn(150)) {
            game().goToTitle();
            return "going to the title";
        }
        // Or it would seldom stay long enough to get anywhere.
        if (isForbidden || !QRect({}, view.size()).contains(from)
            || ((name.startsWith("leave") || name == "toTitle" || name == "settings") && !oneIn(8)))
            return {};
        if (oneIn(12)) {
            QTest::keyClick(&view, anyOf(std::array{Qt::Key_Escape, Qt::Key_Tab, Qt::Key_Left, Qt::Key_Down}));
            return "a key";
        }
        const QPoint to = oneIn(6) ? anywhereIn(view.size()) : from;
        const Qt::MouseButton button = oneIn(40) ? Qt::RightButton : Qt::LeftButton;
        QTest::mouseMove(&view, from);
        QTest::mousePress(&view, button, {}, from);
        QTest::mouseMove(&view, (from + to) / 2);
        QTest::mouseMove(&view, to);
        QTest::mouseRelease(&view, button, {}, to);
        return name;
    }

    QString workTheEditor()
    {
        QList<QWidget *> widgets = window().editor()->findChildren<QWidget *>();
        widgets.removeIf([](const QWidget *one) {
            const auto *button = qobject_cast<const QAbstractButton *>(one);
            return !one->isVisible() || one->isWindow() || (button && button->text().contains("Linguist"))
                   || (one->focusPolicy() == Qt::NoFocus && !button && !one->inherits("QTabBar"));
        });
        QWidget *target = anyOf(widgets);
        QString name = target->metaObject()->className() + (' ' + target->objectName());
        if (oneIn(3)) {
            using enum Qt::Key;
            const auto keys = std::to_array<QKeyCombination>({Key_Insert, Key_Delete, Key_Return, Key_Escape, Key_Down,
                                                              Key_Up, Key_7, Key_X, Key_Minus, Key_Space,
                                                              Qt::CTRL | Key_Z, Qt::CTRL | Key_Y, Qt::CTRL | Key_D,
                                                              Qt::CTRL | Key_A, Qt::CTRL | Key_C, Qt::CTRL | Key_V});
            const QKeyCombination key = anyOf(keys);
            QTest::keyClick(window().windowHandle(), key.key(), key.keyboardModifiers());
            return QKeySequence(key).toString();
        }
        if (const auto *area = qobject_cast<QAbstractScrollArea *>(target))
            target = area->viewport();
        const QPoint from = target->mapTo(&window(), anywhereIn(target->size()));
        const QPoint to = oneIn(5) ? target->mapTo(&window(), anywhereIn(target->size())) : from;
        if (!window().rect().contains(from) || !window().rect().contains(to))
            return {};
        QTest::mousePress(window().windowHandle(), Qt::LeftButton, {}, from);
        QTest::mouseMove(window().windowHandle(), to);
        QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, {}, to);
        return name;
    }

    Random random{std::uint64_t(qEnvironmentVariableIntValue("SEFER_SEED"))};
    QTimer shooer;
};

} // namespace

// Works the real window at random; a crash or a warning fails. What it meets depends on timing, so CI does not run it.
class TestMonkey : public QObject {
    Q_OBJECT

private slots:
    void plays()
    {
        Monkey monkey;
        monkey.resume(veteran(30));
        monkey.roam([&] { return monkey.workTheScene(); });
    }

    void edits()
    {
        Monkey monkey;
        monkey.resize({1600, 900});
        auto *tabs = monkey.window().findChild<QTabWidget *>("tabs");
        monkey.roam([&] {
            if (tabs->currentIndex() == 0) {
                tabs->setCurrentIndex(1);
                return QString("going to the editor");
            }
            if (!monkey.window().isActiveWindow())
                monkey.window().activateWindow();
            return monkey.workTheEditor();
        });
    }
};

QTEST_MAIN(TestMonkey)
#include "monkey.moc"
