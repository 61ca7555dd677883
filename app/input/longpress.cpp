#include "app/input/longpress.h"

#include <QGuiApplication>
#include <QQuickWindow>
#include <QStyleHints>

using namespace std::chrono_literals;

namespace sefer {

LongPress::LongPress(QQuickWindow &window, Pointer &pointer)
    : m_window(window)
    , m_pointer(pointer)
{
    m_resting.setSingleShot(true);
    m_resting.setInterval(450ms);
    connect(&m_resting, &QTimer::timeout, this, &LongPress::beginHovering);
}

bool LongPress::take(const QTouchEvent &event)
{
    const bool ends = event.type() == QEvent::TouchEnd || event.type() == QEvent::TouchCancel;
    const QPointF position = event.points().value(0).position();
    if (m_hovering) {
        m_pointer.moveTo(ends ? QPointF(-1, -1) : position);
        m_hovering = !ends;
        emit hoveringChanged();
        return true;
    }
    if (event.type() == QEvent::TouchBegin) {
        m_screen = event.pointingDevice();
        m_start = position;
        m_resting.start();
    }
    if (ends || event.pointCount() > 1
        || (position - m_start).manhattanLength() > QGuiApplication::styleHints()->startDragDistance())
        m_resting.stop();
    return false;
}

void LongPress::beginHovering()
{
    QTouchEvent cancel(QEvent::TouchCancel, m_screen);
    QCoreApplication::sendEvent(&m_window, &cancel);
    m_hovering = true;
    m_pointer.moveTo(m_start);
    emit hoveringChanged();
}

} // namespace sefer
