pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// Zooms and pans a board that it fills at rest: by wheel, drag, pinch, keys or gamepad.
Item {
    id: root

    // Whether the keys that move pan the field instead.
    property bool steering
    property real most: 1
    property real zoom: 1
    // Of the board's far left corner, from where it lies at rest.
    property point pan
    readonly property rect board: Qt.rect(x + pan.x, y + pan.y, width * zoom, height * zoom)
    readonly property point middle: Qt.point(width / 2, height / 2)

    function panBy(right: real, down: real): void {
        pan = Qt.point(Math.min(0, Math.max(width * (1 - zoom), pan.x + right)), Math.min(0, Math.max(height * (1 - zoom), pan.y + down)));
    }

    // What lies under `about` stays there.
    function zoomBy(factor: real, about: point): void {
        const grown = Math.max(1, Math.min(most, zoom * factor)) / zoom;
        zoom *= grown;
        panBy((pan.x - about.x) * (grown - 1), (pan.y - about.y) * (grown - 1));
    }

    onMostChanged: zoomBy(1, middle)
    onWidthChanged: panBy(0, 0)
    onHeightChanged: panBy(0, 0)

    Repeater {
        model: root.steering ? [Bindings.Up, Bindings.Down, Bindings.Left, Bindings.Right] : []

        Verb {
            required property int modelData
            required property int index

            action: modelData
            onTriggered: root.panBy([0, 0, 90, -90][index], [60, -60, 0, 0][index])
        }
    }
    Verb {
        action: Bindings.Cancel
        enabled: root.steering
        //: A key's hint: stop moving the view with the direction keys.
        text: qsTr("Stop panning")
        onTriggered: root.steering = false
    }
    PinchArea {
        anchors.fill: parent
        anchors.topMargin: -root.y
        onPinchUpdated: pinch => root.zoomBy(pinch.scale / pinch.previousScale, mapToItem(root, pinch.center))

        MouseArea {
            property point last

            anchors.fill: parent
            cursorShape: root.zoom === 1 ? Qt.ArrowCursor : pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
            onPressed: mouse => last = Qt.point(mouse.x, mouse.y)
            onPositionChanged: mouse => {
                root.panBy(mouse.x - last.x, mouse.y - last.y);
                last = Qt.point(mouse.x, mouse.y);
            }
            onWheel: wheel => root.zoomBy(Math.pow(1.25, wheel.angleDelta.y / 120), mapToItem(root, wheel.x, wheel.y))
        }
    }
}
