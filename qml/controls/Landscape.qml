import QtQuick
import Sefer.Play

// A backdrop with the meadow below it, down to the bottom bar.
Item {
    id: root

    required property url backdrop
    property real horizon: Theme.landscapeHeight
    property rect board
    property size cells: Qt.size(8, 8)

    Meadow {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.barHeight - 1
        anchors.top: parent.top
        anchors.topMargin: root.horizon - 6
        width: parent.width
        board: Qt.rect(root.board.x, root.board.y - y, root.board.width, root.board.height)
        cells: root.cells
        density: Theme.scale
    }
    // Drawn on another core while the rest of the screen is made. Later sizes are drawn at once, or they would flicker.
    Art {
        objectName: status === Image.Ready ? "backdrop" : ""
        asynchronous: true
        onStatusChanged: asynchronous = asynchronous && status !== Image.Ready
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.horizon - height
        width: Math.max(2400, root.width, root.horizon * 2400 / 340)
        height: width * 340 / 2400
        fillMode: Image.PreserveAspectCrop
        source: root.backdrop
    }
}
