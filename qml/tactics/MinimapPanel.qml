import QtQuick
import Sefer.Play

// The whole map, with a frame round what is in view. A press or a drag takes the view there.
Panel {
    id: root

    required property TacticsField field

    fill: Theme.navy

    Minimap {
        id: picture

        readonly property rect shown: width > 0 && height > 0 ? fromPlan(root.field.view) : Qt.rect(0, 0, 0, 0)

        objectName: "minimap"
        anchors.fill: parent
        anchors.margins: 16
        anchors.bottomMargin: 20
        density: Theme.scale
        desk: root.field.desk

        Rectangle {
            x: Math.max(picture.shown.left, -3)
            y: Math.max(picture.shown.top, -3)
            width: Math.min(picture.shown.right, picture.width + 3) - x
            height: Math.min(picture.shown.bottom, picture.height + 3) - y
            border.color: Theme.ivory
            border.width: 2
            color: Theme.none
            radius: 3
            visible: !root.field.showsAll
        }
        MouseArea {
            anchors.fill: parent
            cursorShape: Qt.PointingHandCursor
            onPressed: mouse => root.field.centreOn(picture.toPlan(mouse.x, mouse.y))
            onPositionChanged: mouse => root.field.centreOn(picture.toPlan(mouse.x, mouse.y))
        }
    }
}
