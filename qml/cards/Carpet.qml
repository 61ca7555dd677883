import QtQuick
import Sefer.Play

// The ground of the card screens. Its middle lies under that of a table of the least size.
Rectangle {
    readonly property bool ready: scene.ready

    anchors.fill: parent
    color: Theme.carpetEdge

    Backdrop {
        id: scene

        anchors.centerIn: parent
        anchors.verticalCenterOffset: -50
        width: Theme.stage.width
        height: Theme.stage.height
        centred: true
        density: Theme.scale
        layered: false
        pictureSize: Theme.stage
        source: Theme.art("scenes/duel")
    }
}
