#pragma once

#include <QPointF>

class QQuickWindow;

namespace sefer {

/// A mouse that the program moves. With it, hovering and dragging are written once for every device.
class Pointer {
public:
    explicit Pointer(QQuickWindow &window);

    QPointF position() const { return m_position; }
    /// Whether the mouse event on its way is this one's own.
    bool isSending() const { return m_sending; }
    bool isPressed() const { return m_pressed; }

    /// Notes where the real mouse is.
    void follow(QPointF position) { m_position = position; }
    void moveTo(QPointF position);
    void setPressed(bool pressed);

private:
    void send(int type, Qt::MouseButton button);

    QQuickWindow &m_window;
    QPointF m_position;
    bool m_pressed = false;
    bool m_sending = false;
};

} // namespace sefer
