import QtQuick

// The place of a pawn that is not hired yet.
Item {
    width: Theme.stand.width
    height: Theme.stand.height

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 136
        width: 110
        height: 110
        border.color: Theme.groundShadow
        border.width: 6
        color: Theme.none
        radius: 55
        transform: Scale {
            origin.y: 55
            yScale: 0.22
        }
    }
}
