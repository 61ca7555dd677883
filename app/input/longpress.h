#pragma once

#include "app/input/pointer.h"

#include <QTimer>

class QPointingDevice;
class QTouchEvent;

namespace sefer {

/// Turns a finger that rests into a hovering pointer, until it is lifted. What it had pressed is not clicked.
class LongPress : public QObject {
    Q_OBJECT

public:
    LongPress(QQuickWindow &window, Pointer &pointer);

    bool isHovering() const { return m_hovering; }
    /// True if the scene must not get the event.
    bool take(const QTouchEvent &event);

signals:
    void hoveringChanged();

private:
    void beginHovering();

    QQuickWindow &m_window;
    Pointer &m_pointer;
    QTimer m_resting;
    const QPointingDevice *m_screen = nullptr;
    QPointF m_start;
    bool m_hovering = false;
};

} // namespace sefer
