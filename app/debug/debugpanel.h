#pragma once

#include "app/game.h"

#include <QElapsedTimer>
#include <QScrollArea>
#include <QTimer>

class QCheckBox;
class QFormLayout;
class QLabel;
class QPushButton;
class QQuickWindow;
class QSlider;
class QSpinBox;

namespace sefer {

/// A designer's tools for the playtest under way. It does nothing to a real profile.
class DebugPanel : public QScrollArea {
    Q_OBJECT

public:
    DebugPanel(Game &game, QQuickWindow &view, QWidget *parent = nullptr);

    QSize sizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void showEvent(QShowEvent *) override;
    void hideEvent(QHideEvent *) override;

private:
    QFormLayout *addGroup(const QString &title);
    QPushButton *button(const char *name, const QString &text, const std::function<void()> &run);
    void addLevelGroup();
    void addCompanyGroup();
    void addTimeGroup();
    void addCrowdGroup();
    void addOverlayGroup();

    void followSession();
    void followFlow();
    void change(const std::function<void(const Pack &, Profile &)> &cheat);
    void jumpTo(int levelNumber);
    void setCrowd(std::array<int, 2> crowd);
    void measure();

    Game &m_game;
    QSpinBox *m_level = nullptr;
    QCheckBox *m_autoStart = nullptr;
    QSlider *m_timeScale = nullptr;
    QLabel *m_timeScaleText = nullptr;
    QPushButton *m_pause = nullptr;
    QLabel *m_frameRate = nullptr;
    QLabel *m_tickCost = nullptr;
    QLabel *m_memory = nullptr;
    QLabel *m_counts = nullptr;
    Overlays m_overlays;
    std::array<int, 2> m_crowd{};
    QTimer m_measuring;
    QElapsedTimer m_sinceMeasured;
    int m_frames = 0;
};

} // namespace sefer
