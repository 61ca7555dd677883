#include "tests/support/driver.h"

#include "app/render/battlefield.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QQuickView>
#include <QSignalSpy>
#include <QTest>

#include <ranges>

namespace sefer::testing {
namespace {

QQuickItem *findVisible(QQuickItem *root, const QString &name)
{
    // The last is on top.
    const QList<QQuickItem *> children = root->childItems();
    for (QQuickItem *child : std::views::reverse(children)) {
        if (!child->isVisible())
            continue;
        if (QQuickItem *found = child->objectName() == name ? child : findVisible(child, name))
            return found;
    }
    return nullptr;
}

} // namespace

Driver::Driver(const QString &packFolder)
    : m_launch{.pack = packFolder, .dataDir = m_data.path()}
{
    // But for two of Qt's own: that there is no sound server, and the one in docs/contributing.md about its timer.
    QTest::failOnWarning(
        QRegularExpression("^(?!PulseAudioService|QUnifiedTimer::stopAnimationDriver: driver is not running$)"));
    restart();
}

Driver::~Driver() = default;

void Driver::restart()
{
    if (m_window)
        QVERIFY(m_window->close());
    m_window.reset();
    m_window = std::make_unique<MainWindow>(m_launch);
    m_window->resize(1280, 720);
    m_window->show();
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowExposed(&m_window->playView()));
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    settle();
}

void Driver::resume(const Profile &profile)
{
    QVERIFY(game().shelf()->create(profile));
    game().shelf()->rescan();
    settle();
    click("continue");
}

QQuickItem *Driver::find(const QString &path) const
{
    QQuickItem *item = m_window->playView().rootObject();
    for (const QString &name : path.split('/'))
        item = item ? findVisible(item, name) : nullptr;
    return item;
}

QString Driver::text(const QString &path) const
{
    const QQuickItem *item = find(path);
    return item ? item->property("text").toString() : "(not shown)";
}

QPoint Driver::centreOf(const QString &path) const
{
    if (const QQuickItem *item = find(path))
        return item->mapToScene(item->boundingRect().center()).toPoint();
    qWarning("Not on the screen: %s", qPrintable(path));
    return {1, 1};
}

QPoint Driver::fighter(int index) const
{
    const auto *field = qobject_cast<Battlefield *>(find("battlefield"));
    return field ? field->mapToScene(field->boundsOf(index).center()).toPoint() : centreOf("battlefield");
}

QPoint Driver::cell(Cell cell) const
{
    const QQuickItem *field = find("battlefield");
    if (!field)
        return centreOf("battlefield");
    const BoardProjection board(field->property("board").toRectF());
    return field->mapToScene(board.toScreen({cell.column + 0.5, cell.row + 0.5})).toPoint();
}

void Driver::hover(QPoint point) const
{
    QTest::mouseMove(&m_window->playView(), point - QPoint(1, 0));
    QTest::mouseMove(&m_window->playView(), point);
    settle();
}

void Driver::click(QPoint point, Qt::MouseButton button) const
{
    QTRY_VERIFY(!find("clickGuard"));
    QTest::mouseMove(&m_window->playView(), point);
    QTest::mouseClick(&m_window->playView(), button, {}, point);
    settle();
}

// What a timer or a message has just shown has no place until the next frame.
void Driver::click(const QString &path) const
{
    QTRY_VERIFY(!find("clickGuard"));
    settle();
    click(centreOf(path));
}

void Driver::clickOnceShown(const QString &path) const
{
    QTRY_VERIFY2(find(path), qPrintable(path));
    click(path);
}

void Driver::drag(QPoint from, QPoint to) const
{
    QTRY_VERIFY(!find("clickGuard"));
    hover(from);
    QTest::mousePress(&m_window->playView(), Qt::LeftButton, {}, from);
    hover((from + to) / 2);
    hover(to);
    QTest::mouseRelease(&m_window->playView(), Qt::LeftButton, {}, to);
    settle();
}

void Driver::press(Qt::Key key) const
{
    QTest::keyClick(&m_window->playView(), key);
    settle();
}

void Driver::resize(QSize size) const
{
    m_window->resize(m_window->size() + size - m_window->playView().size());
    QTRY_COMPARE(m_window->playView().size(), size);
    settle();
}

QImage Driver::look(const QString &name) const
{
    const QString folder = qEnvironmentVariable("SEFER_SHOTS");
    QTest::qWait(folder.isEmpty() ? 400 : 1200);
    const QImage picture = m_window->playView().grabWindow();
    if (!folder.isEmpty())
        picture.save(folder + '/' + name + ".png");
    return picture;
}

void Driver::chooseFile(const QString &path) const
{
    QTRY_VERIFY(qobject_cast<QFileDialog *>(QApplication::activeModalWidget()));
    auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget());
    dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
    static_cast<QDialog *>(dialog)->accept();
    m_window->activateWindow();
    settle();
}

// Layout happens as a frame is made, so after one every item is where the player would see it.
void Driver::settle() const
{
    QCoreApplication::processEvents();
    if (!m_window->playView().isVisible())
        return;
    QTRY_VERIFY_WITH_TIMEOUT(!find("curtain"), 20'000);
    QSignalSpy polished(&m_window->playView(), &QQuickWindow::afterAnimating);
    m_window->playView().update();
    QVERIFY(polished.wait(20'000));
}

} // namespace sefer::testing
