import QtQuick
import Sefer.Play

// One side of a board game: who plays it, and whether it is to move.
Panel {
    id: root

    required property MatchTable table
    required property int seat
    required property url emblem
    readonly property seatInfo info: table.seats[seat]

    objectName: "seat-" + seat
    height: 166
    fill: info.acting || info.winner ? Theme.ivory : Theme.well
    rim: info.acting ? Theme.red : Theme.none

    Patron {
        id: patron

        x: 24
        y: 22
        player: root.info.player
        second: root.seat === 1 && root.table.seats[0].player % 5 === 0
    }
    Column {
        anchors.verticalCenter: patron.verticalCenter
        x: 132
        width: root.width - x - 26

        FittedWords {
            width: parent.width
            height: 36
            horizontalAlignment: Text.AlignLeft
            size: Theme.buttonSize
            text: root.info.name
        }
        FittedWords {
            width: parent.width
            height: 28
            color: Theme.rubric
            font.italic: true
            horizontalAlignment: Text.AlignLeft
            //: The one person in a match against the computer.
            text: root.table.live && root.info.player === 0 && root.table.seats[1 - root.seat].player !== 0 ? qsTr("You") : root.info.occupant || patron.name
        }
        Row {
            spacing: Theme.gap

            Art {
                width: 46
                source: root.emblem
            }
            TurnClock {
                anchors.verticalCenter: parent.verticalCenter
                seconds: Math.max(root.table.secondsLeft, 0)
                visible: root.table.secondsLeft >= 0 && root.info.acting && root.info.player % 5 === 0
            }
            Art {
                anchors.verticalCenter: parent.verticalCenter
                width: 38
                name: root.info.winner ? "star" : "coffee"
                visible: root.info.winner || (root.table.live && root.info.acting && root.info.player !== 0)
            }
        }
    }
}
