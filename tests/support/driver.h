#pragma once

#include "app/mainwindow.h"

#include <QQuickItem>
#include <QTemporaryDir>

namespace sefer::testing {

/// The real window, worked by mouse as a player would. Items are named by paths of object names, such as
/// "pawn-1/slot-helmet", and only visible ones count. While a driver lives, any warning fails the test.
class Driver {
public:
    explicit Driver(const QString &packFolder = {});
    virtual ~Driver();
    Q_DISABLE_COPY_MOVE(Driver)

    /// Closes the window as its close button would, if it is open, and starts afresh on the same data.
    void restart();
    /// Stores a profile, as if it had been played earlier, and continues it.
    void resume(const Profile &profile);

    MainWindow &window() const { return *m_window; }
    Game &game() const { return m_window->game(); }
    /// An empty one on the title screen.
    Profile profile() const { return game().session() ? game().session()->profile() : Profile(); }
    QString dataDir() const { return m_launch.dataDir; }

    QQuickItem *find(const QString &path) const;
    QString text(const QString &path) const;
    QPoint centreOf(const QString &path) const;
    QPoint fighter(int index) const;
    QPoint cell(Cell cell) const;

    void hover(QPoint point) const;
    void click(QPoint point, Qt::MouseButton button = Qt::LeftButton) const;
    void click(const QString &path) const;
    /// Waits for it to be shown first.
    void clickOnceShown(const QString &path) const;
    void drag(QPoint from, QPoint to) const;
    void press(Qt::Key key) const;
    void resize(QSize size) const;

    /// The picture on the screen. With SEFER_SHOTS set it is also saved in that folder, for a person to look at.
    QImage look(const QString &name) const;
    /// Waits until the screen is made and laid out.
    void settle() const;
    /// Answers the file dialog that is open.
    void chooseFile(const QString &path) const;

private:
    QTemporaryDir m_data;
    Launch m_launch;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace sefer::testing
