#pragma once

#include "app/input/pointer.h"
#include "app/input/stops.h"

namespace sefer {

/// Carries actions out in a scene. It steps the focus from stop to stop, and keeps the pointer on it.
class Navigator : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The controls own it")
    /// The stop in the window's coordinates; empty while the player points instead.
    Q_PROPERTY(QRectF ring MEMBER m_ring NOTIFY ringChanged)
    Q_PROPERTY(bool carrying MEMBER m_carrying NOTIFY carryingChanged)

public:
    using Action = Bindings::Action;

    Navigator(QQuickWindow &window, Pointer &pointer);

    /// As of the last refresh().
    const Reach &reach() const { return m_reach; }
    bool isTyping() const;

    void refresh();
    /// For the keyboard and the gamepad's buttons. `backwards` is for going through the stops in their order.
    void perform(Action action, bool backwards = false);
    /// Only its verb. False if it has none here.
    bool trigger(Action action);
    /// The player points, until the next perform().
    void stopStepping();

signals:
    void ringChanged();
    void carryingChanged();
    void refreshed();

private:
    QQuickItem *focusItem() const;
    const Stop *focused() const;
    bool offerKey(Qt::Key key) const;
    void step(const Stop &from, Action action);
    void confirm();
    void land(const Stop &stop);

    QQuickWindow &m_window;
    Pointer &m_pointer;
    Reach m_reach;
    QPointer<QQuickItem> m_lastStop; ///< To return to after carrying.
    QRectF m_ring;
    bool m_stepping = false;
    bool m_carrying = false;
};

} // namespace sefer
