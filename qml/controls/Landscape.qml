import QtQuick
import Sefer.Play

// A backdrop with its ground below it, down to the bottom bar.
Item {
    id: root

    required property url backdrop
    property real horizon: Theme.landscapeHeight
    // Less than the horizon once a camera has moved in.
    property real skyHeight: horizon
    property rect board
    property size cells: Qt.size(8, 8)
    // From -1 to 1: where the eye stands.
    property real sway
    readonly property alias ready: layers.ready
    readonly property bool moving: !Theme.calm && Theme.effectQuality > 0
    // The view glides in as a screen opens.
    property real arrival: 0.8

    NumberAnimation {
        target: root
        property: "arrival"
        to: 0
        duration: 2200
        easing.type: Easing.OutCubic
        running: root.ready && root.moving
    }

    Meadow {
        y: Math.max(root.horizon - 1, 0)
        width: parent.width
        height: parent.height - Theme.barHeight + 1 - y
        backdrop: layers
        board: Qt.rect(root.board.x, root.board.y - y, root.board.width, root.board.height)
        cells: root.cells
        density: Theme.scale
    }
    Backdrop {
        id: layers

        objectName: ready ? "backdrop" : ""
        y: root.horizon - height
        width: parent.width
        height: root.skyHeight
        density: Theme.scale
        layered: root.moving
        source: root.backdrop
        sway: root.moving ? root.sway + root.arrival : 0
    }
}
