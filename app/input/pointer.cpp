#include "app/input/pointer.h"

#include <QCoreApplication>
#include <QQuickWindow>
#include <QScopedValueRollback>

namespace sefer {

Pointer::Pointer(QQuickWindow &window)
    : m_window(window)
{
}

void Pointer::moveTo(QPointF position)
{
    m_position = position;
    send(QEvent::MouseMove, Qt::NoButton);
}

void Pointer::setPressed(bool pressed)
{
    if (std::exchange(m_pressed, pressed) != pressed)
        send(pressed ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease, Qt::LeftButton);
}

void Pointer::send(int type, Qt::MouseButton button)
{
    const QScopedValueRollback sending(m_sending, true);
    QMouseEvent event(QEvent::Type(type), m_position, m_position, m_window.mapToGlobal(m_position), button,
                      m_pressed ? Qt::LeftButton : Qt::NoButton, Qt::NoModifier);
    QCoreApplication::sendEvent(&m_window, &event);
}

} // namespace sefer
