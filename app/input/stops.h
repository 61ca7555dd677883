#pragma once

#include "app/input/verb.h"

#include <QPointer>

// The places on a screen that the keyboard and the gamepad step between.
namespace sefer {

/// A visible, enabled item that has `activeFocusOnTab`.
struct Stop {
    QPointer<QQuickItem> item;
    QRectF area; ///< In the window.
    QQuickItem *list = nullptr; ///< The Flickable that it lies in.
    bool scrolledAway = false;
};

struct Reach {
    /// While something is carried the stops are the DropAreas, and otherwise all the rest.
    static Reach of(QQuickItem &root, bool carrying);

    /// The stop that is this item or holds it. These three give null if there is none.
    const Stop *holding(const QQuickItem *item) const;
    const Stop *nearest(QPointF point) const;
    const Stop *beyond(const Stop &from, QPoint direction) const;

    std::vector<Stop> stops; ///< As they are drawn.
    std::array<QPointer<Verb>, Bindings::actionCount> verbs;
};

/// Moves a Flickable's content, as far as it goes. False if it did not move, or is no Flickable.
bool scroll(QQuickItem &list, QPointF distance);
void scrollIntoView(const Stop &stop);

} // namespace sefer
