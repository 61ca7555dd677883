pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// The saved line-ups: a button to take each up, and one to save over it.
Panel {
    id: root

    required property BattleFlow battle

    width: 330
    height: 118

    Words {
        x: 24
        y: 10
        height: 26
        font.bold: true
        size: Theme.nameSize
        //: Heading: saved arrangements of the pawns on the field.
        text: qsTr("Line-ups")
    }
    Row {
        x: 22
        y: 38
        spacing: 8

        Repeater {
            model: root.battle.lineUps.length

            Column {
                id: place

                required property int index

                spacing: 3

                Chip {
                    objectName: "lineUp-" + place.index
                    width: 90
                    height: 32
                    dimmed: root.battle.lineUps[place.index] === ""
                    glyph: "flag"
                    text: place.index + 1
                    Accessible.description: root.battle.lineUps[place.index]
                    onClicked: root.battle.restoreLineUp(place.index)
                }
                Chip {
                    objectName: "saveLineUp-" + place.index
                    width: 90
                    height: 26
                    //: Verb, on a very small button: store the present line-up.
                    text: qsTr("Save")
                    onClicked: root.battle.saveLineUp(place.index)
                }
            }
        }
    }
}
