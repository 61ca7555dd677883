#pragma once

#include "game/figures/puppet.h"

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QWidget>

namespace sefer {

/// A figure in motion, as the battle would show it. It animates only while it can be seen.
class FigureStage : public QWidget {
    Q_OBJECT

public:
    enum class Act { Stand, Walk, Attack, Flinch, Cheer, Fall };

    explicit FigureStage(QWidget *parent = nullptr);

    /// Without a figure the stage is empty.
    void display(const Look &look, const Stats &stats);
    void setAct(Act act);
    void setPivotsShown(bool shown) { m_pivotsShown = shown; }
    QSize sizeHint() const override { return {380, 280}; }

protected:
    void paintEvent(QPaintEvent *) override;
    void showEvent(QShowEvent *) override;
    void hideEvent(QHideEvent *) override;
    void timerEvent(QTimerEvent *) override;

private:
    Activity activityAt(double seconds) const;
    void paintShot(QPainter &painter, double seconds);
    void paintPivots(QPainter &painter, const Activity &activity) const;

    std::unique_ptr<ArtLibrary> m_library;
    std::optional<Puppet> m_puppet;
    Stats m_stats;
    Act m_act = Act::Attack;
    bool m_pivotsShown = false;
    QElapsedTimer m_clock;
    QBasicTimer m_frames;
};

} // namespace sefer
