pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// What kind of map a skirmish is fought on, and by how many.
Column {
    id: root

    required property WarTent tent

    component Count: Column {
        id: count

        required property string name
        property alias value: stepper.value

        signal wanted(int value)

        FittedWords {
            width: stepper.width
            size: Theme.nameSize
            text: count.name
        }
        Stepper {
            id: stepper

            name: count.name
            value: 0
            onWanted: value => count.wanted(value)
        }
    }

    spacing: 6

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: 44

        Count {
            objectName: "mapSide"
            name: qsTr("Cells across")
            value: root.tent.side
            onWanted: value => root.tent.side = value
        }
        Count {
            objectName: "playerCount"
            name: qsTr("Players")
            value: root.tent.players
            onWanted: value => root.tent.players = value
        }
        Count {
            objectName: "soldierCount"
            name: qsTr("Units each")
            value: root.tent.soldiers
            onWanted: value => root.tent.soldiers = value
        }
    }
    Item {
        width: root.width
        height: grids.height

        OptionRow {
            id: grids

            objectName: "grid"
            width: root.width - shuffle.width - 30
            current: root.tent.hexagonal ? 1 : 0
            options: [qsTr("Squares"), qsTr("Hexagons")]
            //: Before the choice of squares or hexagons.
            text: qsTr("Cells")
            onChosen: index => root.tent.hexagonal = index === 1
        }
        Chip {
            id: shuffle

            objectName: "shuffle"
            anchors.right: parent.right
            height: grids.height
            glyph: "dice"
            size: Theme.labelSize
            text: qsTr("Another map")
            onClicked: root.tent.shuffle()
        }
    }
}
