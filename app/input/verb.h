#pragma once

#include "app/input/bindings.h"

#include <QQuickItem>

namespace sefer {

/// What an action does here, while this is visible and enabled. Of two for one action, the one on top counts.
class Verb : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    /// One of Bindings.Action.
    Q_PROPERTY(int action MEMBER action NOTIFY changed)
    /// For the hints; a verb without it has none.
    Q_PROPERTY(QString text MEMBER text NOTIFY changed)

public:
    using QQuickItem::QQuickItem;

    int action = 0;
    QString text;

signals:
    void changed();
    void triggered();
};

/// While visible, hides every control and verb that is drawn before it from the keyboard and the gamepad.
class Fence : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT

public:
    using QQuickItem::QQuickItem;
};

} // namespace sefer
