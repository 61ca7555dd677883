pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// The round, and how each side stands.
Item {
    id: root

    required property TacticsDesk desk
    required property int secondsLeft
    // Online, where the others are people too; else negative.
    required property int ownSeat
    readonly property var sides: Array.from(desk.sides)
    readonly property bool teamed: new Set(sides.map(side => side.team)).size < sides.length

    height: 58

    Panel {
        id: round

        width: words.width + 44
        height: root.height
        shape: Ornament.Button

        Row {
            id: words

            anchors.centerIn: parent
            anchors.verticalCenterOffset: -4
            spacing: Theme.gap

            Words {
                objectName: "round"
                anchors.verticalCenter: parent.verticalCenter
                text: root.desk.roundLimit > 0 ?
                //: %1 and %2 are numbers: this round's and the last one's.
                qsTr("Round %1 of %2").arg(Math.min(root.desk.round, root.desk.roundLimit)).arg(root.desk.roundLimit) :
                //: %1 is a number.
                qsTr("Round %1").arg(root.desk.round)
            }
            TurnClock {
                anchors.verticalCenter: parent.verticalCenter
                seconds: root.secondsLeft
                visible: seconds >= 0
            }
        }
    }
    Row {
        id: row

        x: round.width + Theme.gap
        y: 2
        spacing: 4

        Repeater {
            model: root.sides.length

            Rectangle {
                id: plate

                required property int index
                readonly property sideInfo side: root.sides[index]
                readonly property string detail: Array.from([root.teamed ?
                    //: %1 is a number.
                    qsTr("Team %1").arg(side.team) : "", qsTr("%n unit(s)", "", side.soldiers), side.score > 0 ? qsTr("%n point(s)", "", side.score) : ""]).filter(part => part !== "").join(" · ")

                objectName: "side-" + index
                width: Math.min(250, (root.width - row.x + row.spacing) / root.sides.length - row.spacing)
                height: 48
                border.color: side.acting ? Theme.gold : Theme.darkGold
                border.width: side.acting ? 3 : 1
                color: side.acting ? Theme.paper : Theme.navy
                opacity: side.soldiers > 0 ? 1 : 0.45
                radius: 10
                Accessible.role: Accessible.StaticText
                Accessible.name: side.name + ": " + detail

                SideToken {
                    id: token

                    anchors.verticalCenter: parent.verticalCenter
                    x: 6
                    width: plate.width < 150 ? 22 : 30
                    color: plate.side.colour
                    seat: plate.index
                }
                Column {
                    anchors.verticalCenter: parent.verticalCenter
                    x: token.width + 11
                    width: plate.width - x - 5
                    spacing: -6

                    FittedWords {
                        width: parent.width
                        color: plate.side.acting ? Theme.ink : Theme.ivory
                        horizontalAlignment: Text.AlignLeft
                        size: Theme.nameSize
                        //: %1 is a side's name, such as "Turquoise".
                        text: plate.index === root.ownSeat ? qsTr("%1 (you)").arg(plate.side.name) : plate.side.name
                    }
                    FittedWords {
                        width: parent.width
                        color: plate.side.acting ? Theme.rubric : Theme.paleGold
                        horizontalAlignment: Text.AlignLeft
                        size: Theme.captionSize - 1
                        text: plate.detail
                    }
                }
            }
        }
    }
}
