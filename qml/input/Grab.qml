import QtQuick

// Lets something be picked up, by a drag or by a click. A handler of `grabbed` puts it in the Hand.
MouseArea {
    property point pressedAt
    property bool moved

    signal grabbed(real x, real y)

    anchors.fill: parent
    hoverEnabled: true
    preventStealing: true

    onPressed: mouse => {
        pressedAt = Qt.point(mouse.x, mouse.y);
        moved = false;
    }
    onPositionChanged: mouse => {
        if (!pressed)
            return;
        Hand.position = mapToItem(null, mouse.x, mouse.y);
        if (!moved && Math.hypot(mouse.x - pressedAt.x, mouse.y - pressedAt.y) > drag.threshold) {
            moved = true;
            Hand.dragging = true;
            grabbed(pressedAt.x, pressedAt.y);
        }
    }
    onReleased: mouse => {
        Hand.position = mapToItem(null, mouse.x, mouse.y);
        if (moved)
            Hand.drop();
        else
            grabbed(pressedAt.x, pressedAt.y);
    }
    onCanceled: Hand.cancel()
}
