#pragma once

#include <QElapsedTimer>
#include <QHash>
#include <QPointF>
#include <QTimer>

namespace sefer {

/// Every game controller as one, through SDL. They may come and go at any time.
class Gamepads : public QObject {
    Q_OBJECT

public:
    /// As SDL numbers them.
    enum Button { A, B, X, Y, Back, Guide, Start, LeftStick, RightStick, LB, RB, PadUp, PadDown, PadLeft, PadRight };

    Gamepads();
    ~Gamepads() override;
    Q_DISABLE_COPY_MOVE(Gamepads)

    /// SDL reports input whichever window is in front, so listen only while it is meant for this one.
    void setListening(bool listening);

signals:
    void plugged(const QString &name, bool in);
    void buttonChanged(int button, bool pressed);
    /// While either stick leans, and once more as it comes to rest. Each axis runs from -1 to 1, with y down.
    void sticksHeld(QPointF left, QPointF right, double seconds);

private:
    void poll();
    void readSticks();

    QTimer m_polling;
    QElapsedTimer m_sincePoll;
    QHash<int, QString> m_open; ///< Names by SDL's instance id.
    bool m_started = false;
    bool m_leaning = false;
};

} // namespace sefer
