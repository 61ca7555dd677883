#pragma once

#include "app/cli/launch.h"
#include "app/input/controls.h"
#include "app/platform/speaker.h"
#include "app/soundtrack.h"

#include <QMainWindow>

class QLabel;
class QQuickView;
class QTabWidget;

namespace sefer {

class EditorTab;
struct Trial;

/// The application's one window: the Play tab, the Editor tab, and the playtest that joins them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Launch &launch);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Game &game() { return m_game; }
    Controls &controls() { return m_controls; }
    const Soundtrack &soundtrack() const { return m_soundtrack; }
    QQuickView &playView() const { return *m_playView; }
    /// Null until its tab is first shown.
    EditorTab *editor() const { return m_editor; }

protected:
    void closeEvent(QCloseEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum Tab { PlayTab, EditorPage };

    void addPlayTab();
    void loadScene();
    void addShortcuts();
    void addSound();
    void followTab();
    void makeEditor();
    void playtest(const Pack &pack, const Trial &trial);
    void playtestMap(const Pack &pack, const QString &mapId, bool traced);
    void playtestDuel(const Pack &pack, const QJsonObject &setup);
    void toggleDebugDock();
    void updateDebugDock();
    void retranslate();
    void updateTitle();
    void followActivity();
    void openDropped(const QString &path);

    Launch m_launch;
    Places m_places;
    Language m_language;
    Preferences m_preferences;
    Game m_game;
    Soundtrack m_soundtrack{m_game};
    Speaker m_speaker;
    QTabWidget *m_tabs;
    QQuickView *m_playView;
    Controls m_controls;
    QLabel *m_playtestHint;
    EditorTab *m_editor = nullptr;
    QDockWidget *m_debugDock;
    bool m_debugWanted = false;
    bool m_traced = false; ///< This playtest is of a behaviour tree, so the dock shows unasked.
};

} // namespace sefer
