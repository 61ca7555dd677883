pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// Who plays each side of the next match, and against what clock.
Panel {
    id: root

    required property WarTent tent
    readonly property var sides: Array.from(tent.sides)
    readonly property bool skirmish: tent.chosen === ""
    readonly property list<int> clocks: [0, 30, 60, 180]
    readonly property int turnSeconds: clocks[clock.current]

    FittedWords {
        x: Theme.padding
        y: 14
        width: root.width - 2 * x
        size: Theme.titleSize
        //: A heading: those who play against one another.
        text: qsTr("Sides")
    }
    Column {
        id: rows

        x: 24
        y: 70
        width: root.width - 2 * x
        spacing: 4

        Repeater {
            model: root.sides.length

            Rectangle {
                id: row

                required property int index
                readonly property sideInfo side: root.sides[Math.min(index, root.sides.length - 1)]

                objectName: "seat-" + index
                width: rows.width
                height: root.sides.length > 5 ? 50 : 72
                color: Theme.well
                radius: 8

                SideToken {
                    anchors.verticalCenter: parent.verticalCenter
                    x: 6
                    color: row.side.colour
                    seat: row.index
                }
                Patron {
                    id: patron

                    anchors.verticalCenter: parent.verticalCenter
                    x: 40
                    width: row.height * 0.76
                    player: row.side.player
                    second: row.index % 2 === 1
                }
                Row {
                    id: chips

                    anchors.verticalCenter: parent.verticalCenter
                    x: patron.x + patron.width + 6
                    width: row.width - x - 6
                    spacing: 4

                    Chip {
                        objectName: "player"
                        width: chips.width * 0.38
                        height: 40
                        //: A side that a person plays, as against the computer.
                        text: row.side.player === 0 ? qsTr("Person") : patron.name
                        Accessible.name: row.side.name + ": " + text
                        onClicked: root.tent.changePlayer(row.index)
                    }
                    Chip {
                        id: team

                        objectName: "team"
                        width: chips.width * 0.28
                        height: 40
                        //: %1 is a number.
                        text: qsTr("Team %1").arg(row.side.team)
                        visible: root.skirmish
                        onClicked: root.tent.changeTeam(row.index)
                    }
                    Chip {
                        objectName: "army"
                        width: chips.width * 0.34 - 8
                        height: 40
                        text: row.side.horde ? qsTr("Horde") : qsTr("Company")
                        visible: root.skirmish
                        onClicked: root.tent.changeArmy(row.index)
                    }
                    FittedWords {
                        width: chips.width * 0.6
                        height: 40
                        size: Theme.nameSize + 1
                        text: row.side.name + " · " + team.text
                        visible: !root.skirmish
                    }
                }
            }
        }
    }
    Prose {
        anchors.top: rows.bottom
        anchors.topMargin: Theme.gap
        x: Theme.padding
        width: root.width - 2 * x
        color: Theme.empty
        font.italic: true
        horizontalAlignment: Text.AlignHCenter
        size: Theme.nameSize
        text: qsTr("Press a player to change it: a person at this screen, or the computer from Apprentice up to Master.")
        visible: y + height < clockTitle.y
    }
    FittedWords {
        id: clockTitle

        anchors.bottom: clock.top
        x: Theme.padding
        width: root.width - 2 * x
        text: qsTr("Time for a turn")
    }
    ClockRow {
        id: clock

        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - height - Theme.padding - 4
        width: optionsWidth
        name: clockTitle.text
        clocks: root.clocks
        onChosen: index => current = index
    }
}
