#pragma once

#include "editor/formations/lineup.h"

#include <QWidget>

namespace sefer {

/// The waves along the battle's time, and after them a place for a new one. A click, or an arrow key, chooses one.
class WaveTimeline : public QWidget {
    Q_OBJECT

public:
    explicit WaveTimeline(QWidget *parent = nullptr);

    void display(const Lineup &lineup, int wave);
    QRectF rectOf(int wave) const;

signals:
    void chosen(int wave);

protected:
    void paintEvent(QPaintEvent *) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int newWave() const { return int(m_lineup.waveTimes().size()) + 1; }

    Lineup m_lineup;
    int m_wave = 1;
};

} // namespace sefer
