#include "app/input/navigator.h"

#include <QQuickWindow>

namespace sefer {

Navigator::Navigator(QQuickWindow &window, Pointer &pointer)
    : m_window(window)
    , m_pointer(pointer)
{
    // Whatever changes what is within reach also makes a frame.
    connect(&window, &QQuickWindow::afterAnimating, this, &Navigator::refresh, Qt::QueuedConnection);
}

// Unlike the window's active focus item, it is there while the window is not active.
QQuickItem *Navigator::focusItem() const
{
    QQuickItem *item = m_window.contentItem();
    while (item->isFocusScope() && item->scopedFocusItem())
        item = item->scopedFocusItem();
    return item;
}

bool Navigator::isTyping() const
{
    return focusItem()->flags().testFlag(QQuickItem::ItemAcceptsInputMethod);
}

const Stop *Navigator::focused() const
{
    return m_reach.holding(focusItem());
}

void Navigator::refresh()
{
    m_reach = Reach::of(*m_window.contentItem(), m_carrying);
    const Stop *stop = focused();
    if (!m_carrying) {
        stop = stop ? stop : m_reach.holding(m_lastStop);
        m_lastStop = stop ? stop->item : nullptr;
    }
    stop = stop ? stop : m_reach.nearest(m_pointer.position());
    if (stop && m_stepping)
        land(*stop);
    else if (!std::exchange(m_ring, {}).isNull())
        emit ringChanged();
    emit refreshed();
}

void Navigator::land(const Stop &stop)
{
    if (focused() != &stop) {
        stop.item->forceActiveFocus();
        scrollIntoView(stop);
    }
    const QRectF area = stop.item->mapRectToScene({QPointF(), stop.item->size()});
    if (std::exchange(m_ring, area) != area) {
        emit ringChanged();
        m_pointer.moveTo(area.center());
    }
}

void Navigator::stopStepping()
{
    if (std::exchange(m_stepping, false))
        refresh();
}

bool Navigator::trigger(Action action)
{
    refresh();
    Verb *verb = m_reach.verbs.at(size_t(action));
    if (verb)
        emit verb->triggered();
    return verb != nullptr;
}

void Navigator::perform(Action action, bool backwards)
{
    refresh();
    const bool hadPlace = m_stepping || focused();
    m_stepping = true;
    if ((action == Action::Cancel && offerKey(Qt::Key_Escape)) || trigger(action) || !focused() || !hadPlace)
        return;

    const Stop from = *focused();
    if (action <= Action::Right) {
        step(from, action);
    } else if (action == Action::Confirm || action == Action::War) {
        confirm();
    } else if (action == Action::Speed) {
        const auto count = std::ssize(m_reach.stops);
        land(m_reach.stops[(focused() - m_reach.stops.data() + (backwards ? count - 1 : 1)) % count]);
    }
}

// A slider or a scrolling text takes the steps that it can use.
void Navigator::step(const Stop &from, Action action)
{
    constexpr double scrollStep = 80;
    constexpr std::array<QPoint, 4> directions{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    constexpr std::array keys{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
    const QPoint direction = directions.at(size_t(action));
    if (scroll(*from.item, direction * scrollStep) || offerKey(keys.at(size_t(action))))
        return;
    if (const Stop *next = m_reach.beyond(from, direction))
        land(*next);
}

void Navigator::confirm()
{
    if (!isTyping() && offerKey(Qt::Key_Space))
        return;
    m_pointer.setPressed(true);
    m_pointer.setPressed(false);
}

// To the focused item alone, whatever key or button the action is bound to.
bool Navigator::offerKey(Qt::Key key) const
{
    const QPointer<QQuickItem> item = focusItem();
    QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier);
    if (!QCoreApplication::sendEvent(item, &press) || !press.isAccepted())
        return false;
    QKeyEvent release(QEvent::KeyRelease, key, Qt::NoModifier);
    if (item)
        QCoreApplication::sendEvent(item, &release);
    return true;
}

} // namespace sefer
