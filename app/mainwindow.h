#pragma once

#include "app/launch.h"
#include "app/play/game.h"

#include <QMainWindow>

class QQuickView;
class QTabWidget;

namespace sefer {

/// The application's one window, with a tab for each half of the product.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Launch &launch);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Game &game() { return m_game; }
    QQuickView &playView() const { return *m_playView; }

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void retranslate();
    void chooseCampaign();

    Language m_language;
    Preferences m_preferences;
    Game m_game;
    QTabWidget *m_tabs;
    QQuickView *m_playView;
};

} // namespace sefer
