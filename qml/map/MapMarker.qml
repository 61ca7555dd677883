pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Sefer.Play

// One level on the road, centred on its place.
T.Button {
    id: root

    required property levelInfo level
    required property point place
    readonly property bool won: level.stars.length > 0 && level.stars[0].held

    objectName: "level-" + level.number
    x: place.x - width / 2
    y: place.y - height / 2
    width: level.hasBoss ? 104 : 62
    height: level.hasBoss ? 110 : width
    focus: level.current
    hoverEnabled: true
    scale: hovered ? 1.12 : 1
    Accessible.name: level.name

    Behavior on scale {
        NumberAnimation {
            duration: Theme.quick
        }
    }

    Rectangle {
        anchors.fill: parent
        border.color: Theme.ink
        border.width: 2
        color: root.level.open ? Theme.gold : Theme.wellEdge
        radius: width / 2
        visible: !root.level.hasBoss

        Rectangle {
            anchors.fill: parent
            anchors.margins: 6
            color: root.level.current ? Theme.red : root.won ? Theme.navy : root.level.open ? Theme.ivory : Theme.well
            radius: width / 2
        }
        FittedWords {
            anchors.fill: parent
            anchors.margins: 8
            color: root.level.current || root.won ? Theme.ivory : root.level.open ? Theme.ink : Theme.empty
            font.bold: root.level.open
            text: root.level.number
        }
    }
    Portrait {
        anchors.fill: parent
        facingLeft: true
        fallen: root.won
        ground: root.level.current ? Theme.red : Theme.paleSaffron
        look: root.level.boss
        visible: root.level.hasBoss
    }
    Art {
        x: parent.width - 16
        y: -26
        width: 38
        name: "crest-company"
        visible: root.level.current
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: parent.height - 4
        visible: root.level.open

        Repeater {
            model: root.level.stars

            Art {
                required property starInfo modelData

                width: 23
                name: modelData.held ? "star" : "star-empty"
            }
        }
    }
}
