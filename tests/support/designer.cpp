#include "tests/support/designer.h"

#include "editor/window/pages.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QTabBar>
#include <QTest>

namespace sefer::testing {
namespace {

// There is no window manager to move the focus to a dialog and back.
void activate(QWidget &window)
{
    const auto hasFocus = [&] { return QGuiApplication::focusWindow() == window.windowHandle(); };
    QVERIFY(QTest::qWaitForWindowExposed(&window));
    window.activateWindow();
    QVERIFY(QTest::qWaitFor(hasFocus));
}

void settleWidgets(QWidget &window)
{
    QTest::qWait(20);
    const QWindow *focused = QGuiApplication::focusWindow();
    if (!QApplication::activeModalWidget() && !QApplication::activePopupWidget() && window.isVisible()
        && (!focused || !focused->isVisible()))
        activate(window);
}

} // namespace

Designer::Designer(const QString &packFolder)
    : Driver(packFolder)
{
    resize({1600, 900});
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] {
        auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        if (m_dialogWork.isEmpty()) {
            qWarning() << "Unexpected dialog:" << dialog->windowTitle() << dialog->property("text")
                       << dialog->property("informativeText");
            dialog->reject();
            return;
        }
        activate(*dialog);
        m_dialogWork.takeFirst()(*dialog);
    });
    m_dialogWatch.start(20);
    openEditor();
}

void Designer::openEditor() const
{
    QTabBar *tabs = widget<QTabWidget>("tabs")->tabBar();
    clickOn(tabs, tabs->tabRect(1).center());
}

QStringList Designer::selected() const
{
    return widget<EditorWindow>()->selectedFiles();
}

void Designer::goTo(const QString &text)
{
    onDialog([this, text](QDialog &dialog) {
        type(text);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
    });
    keys(Qt::CTRL | Qt::Key_P);
}

void Designer::openPage(const QString &title) const
{
    QTabBar *tabs = widget<Pages>()->tabBar();
    for (int i = 0; i < tabs->count(); ++i) {
        if (tabs->tabText(i) != title)
            continue;
        auto *mode = widget<QComboBox>("mode");
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Down, Qt::Key_Down}) {
            if (!tabs->isTabVisible(i))
                QTest::keyClick(mode, key);
        }
        clickOn(tabs, tabs->tabRect(i).center());
    }
    QCOMPARE(tabs->tabText(tabs->currentIndex()), title);
}

void Designer::run(const QString &action) const
{
    auto *found = window().findChild<QAction *>(action);
    QVERIFY2(found && found->isEnabled(), qPrintable(action));
    found->trigger();
    settleWidgets(window());
}

void Designer::keys(QKeyCombination key) const
{
    QWidget *target = QApplication::focusWidget() ? QApplication::focusWidget() : &window();
    QTest::keyClick(target->window()->windowHandle(), key.key(), key.keyboardModifiers());
    settleWidgets(window());
}

void Designer::type(const QString &text) const
{
    for (const QChar letter : text) {
        QVERIFY(QApplication::focusWidget());
        QTest::sendKeyEvent(QTest::Click, QApplication::focusWidget(), Qt::Key(letter.toUpper().unicode()),
                            QString(letter), {});
    }
}

void Designer::fill(const QString &field, const QString &text) const
{
    auto *holder = widget<QWidget>(field);
    for (QScrollArea *area : window().findChildren<QScrollArea *>()) {
        if (area->isAncestorOf(holder))
            area->ensureWidgetVisible(holder);
    }
    clickOn(holder->findChild<QLineEdit *>());
    keys(Qt::CTRL | Qt::Key_A);
    keys(Qt::Key_Backspace);
    type(text);
    if (QWidget *completions = QApplication::activePopupWidget())
        completions->hide();
    keys(Qt::Key_Return);
}

void Designer::clickOn(QWidget *target, std::optional<QPointF> point, Qt::KeyboardModifiers modifiers) const
{
    QVERIFY(target && target->isEnabled());
    for (QWidget *parent = target->parentWidget(); parent && !point; parent = parent->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(parent))
            area->ensureWidgetVisible(target);
    }
    const QPoint place = target->mapTo(target->window(), point.value_or(target->rect().center()).toPoint());
    QTest::mouseClick(target->window()->windowHandle(), Qt::LeftButton, modifiers, place);
    settleWidgets(window());
}

void Designer::clickCell(QAbstractItemView *view, int row, int column, Qt::KeyboardModifiers modifiers) const
{
    const QModelIndex cell = view->model()->index(row, column);
    view->scrollTo(cell);
    clickOn(view->viewport(), view->visualRect(cell).center(), modifiers);
}

void Designer::dragOn(QWidget *target, QPointF from, QPointF to) const
{
    QWindow *handle = target->window()->windowHandle();
    const auto at = [&](double share) {
        return target->mapTo(target->window(), QLineF(from, to).pointAt(share).toPoint());
    };
    QTest::mousePress(handle, Qt::LeftButton, {}, at(0));
    for (int step = 1; step <= 5; ++step)
        QTest::mouseMove(handle, at(step / 5.0));
    QTest::mouseRelease(handle, Qt::LeftButton, {}, at(1));
    settleWidgets(window());
}

void Designer::onDialog(const std::function<void(QDialog &)> &work)
{
    m_dialogWork.append(work);
}

void Designer::answer(const QString &button)
{
    onDialog([button](QDialog &dialog) {
        for (QPushButton *candidate : dialog.findChildren<QPushButton *>()) {
            if (candidate->text().remove('&') == button) {
                QTest::mouseClick(candidate, Qt::LeftButton);
                return;
            }
        }
        dialog.reject();
        QFAIL(qPrintable("No button " + button));
    });
}

void Designer::chooseFile(const QString &path)
{
    onDialog([path](QDialog &dialog) {
        QVERIFY(qobject_cast<QFileDialog *>(&dialog));
        dialog.findChild<QLineEdit *>("fileNameEdit")->setText(path);
        dialog.accept();
    });
}

void Designer::shoot(const QString &name) const
{
    const QString folder = qEnvironmentVariable("SEFER_SHOTS");
    if (folder.isEmpty()) {
        window().repaint();
        return;
    }
    QTest::qWait(700);
    const QRect area = window().geometry();
    window()
        .screen()
        ->grabWindow(0, area.x(), area.y(), area.width(), area.height())
        .save(folder + '/' + name + ".png");
}

} // namespace sefer::testing
