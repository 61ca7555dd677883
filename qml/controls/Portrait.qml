import QtQuick
import Sefer.Play

// A figure's head in a pointed arch.
Panel {
    id: root

    property alias look: figure.look
    property alias facingLeft: figure.facingLeft
    property alias fallen: figure.fallen
    property color ground: Theme.paleCompany

    width: 94
    height: 100
    fill: fallen ? Theme.fallen : ground
    rim: fallen ? Theme.disabled : Theme.none
    shape: Ornament.Arch

    Figure {
        id: figure

        anchors.fill: parent
        anchors.margins: 5.5
        anchors.topMargin: 0
        portrait: true
        zoom: root.width / 157
    }
}
