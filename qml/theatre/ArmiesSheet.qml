pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// The sandbox's two armies, squad by squad.
Sheet {
    id: root

    required property Sandbox sandbox

    signal unitWanted(int side)

    objectName: "armiesSheet"
    title: qsTr("Armies")
    panelWidth: 1360

    buttons: GiltButton {
        objectName: "closeArmies"
        focus: true
        text: qsTr("Done")
        onClicked: root.close()
    }

    Row {
        spacing: 2 * Theme.padding

        Repeater {
            model: 2

            Column {
                id: army

                required property int index
                // Of squadInfo.
                readonly property var squads: Array.from(index === 0 ? root.sandbox.company : root.sandbox.horde)

                objectName: "army-" + index
                width: root.bodyWidth / 2 - Theme.padding
                spacing: 4

                Row {
                    height: 34

                    FittedWords {
                        width: army.width - 362
                        font.bold: true
                        horizontalAlignment: Text.AlignLeft
                        //: %1 is the number of units in the player's army.
                        text: (army.index === 0 ? qsTr("Your company: %1")
                            //: %1 is the number of units in the enemy army.
                            : qsTr("The horde: %1")).arg(Theme.number(army.squads.reduce((sum, squad) => sum + squad.count, 0)))
                    }
                    FittedWords {
                        width: 160
                        color: Theme.rubric
                        //: Column heading: how many units a squad has.
                        text: qsTr("Number")
                    }
                    FittedWords {
                        width: 146
                        color: Theme.rubric
                        //: Noun, as a column heading: the military rank of a squad's units.
                        text: qsTr("Rank")
                    }
                }
                Repeater {
                    model: army.squads.length

                    SquadRow {
                        required property int index

                        objectName: "squad-" + index
                        width: army.width
                        place: index
                        sandbox: root.sandbox
                        side: army.index
                        // The army shrinks a moment before its last row goes.
                        squad: army.squads[Math.min(index, army.squads.length - 1)]
                    }
                }
                Chip {
                    objectName: "addSquad"
                    width: army.width
                    height: 44
                    glyph: "plus"
                    //: A squad is a group of units of one type.
                    text: qsTr("Add a squad")
                    onClicked: root.unitWanted(army.index)
                }
            }
        }
    }
}
