pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// Turns the wheel, drags, pinches and, while steering, the keys that move into a camera's panning and zooming.
Item {
    id: root

    // Whether the keys that move pan instead.
    property bool steering
    property bool pannable: true
    // How far above itself it still takes the pointer.
    property real overhang
    property alias pointer: area
    property bool dragging
    readonly property point middle: Qt.point(width / 2, height / 2)

    signal panned(real right, real down)
    signal zoomed(real factor, point about)

    Repeater {
        model: root.steering ? [Bindings.Up, Bindings.Down, Bindings.Left, Bindings.Right] : []

        Verb {
            required property int modelData
            required property int index

            action: modelData
            onTriggered: root.panned([0, 0, 90, -90][index], [60, -60, 0, 0][index])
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
        anchors.topMargin: -root.overhang
        onPinchUpdated: pinch => root.zoomed(pinch.scale / pinch.previousScale, mapToItem(root, pinch.center))

        MouseArea {
            id: area

            property point last

            anchors.fill: parent
            cursorShape: !root.pannable ? Qt.ArrowCursor : pressed && root.dragging ? Qt.ClosedHandCursor : hoverEnabled ? Qt.ArrowCursor : Qt.OpenHandCursor
            onPressed: mouse => {
                last = Qt.point(mouse.x, mouse.y);
                root.dragging = false;
            }
            onPositionChanged: mouse => {
                root.dragging = pressed && (root.dragging || Math.hypot(mouse.x - last.x, mouse.y - last.y) > drag.threshold);
                if (!root.dragging)
                    return;
                root.panned(mouse.x - last.x, mouse.y - last.y);
                last = Qt.point(mouse.x, mouse.y);
            }
            onWheel: wheel => root.zoomed(Math.pow(1.25, wheel.angleDelta.y / 120), mapToItem(root, wheel.x, wheel.y))
        }
    }
}
