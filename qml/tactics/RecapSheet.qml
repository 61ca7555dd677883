pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// What has happened since the last turn of the player whose turn it is.
Sheet {
    id: root

    required property TacticsDesk desk

    objectName: "recapSheet"
    panelWidth: 860
    //: %1 is a side's name, such as "Turquoise".
    title: qsTr("To move: %1").arg(desk.sides[desk.seat]?.name ?? "")

    buttons: GiltButton {
        objectName: "closeRecap"
        focus: true
        highlighted: true
        text: qsTr("Continue")
        onClicked: root.close()
    }

    FittedWords {
        width: root.bodyWidth
        color: Theme.rubric
        font.italic: true
        text: list.count > 0 ? qsTr("Since your last turn:") : qsTr("Nothing has happened since your last turn.")
    }
    ChoiceList {
        id: list

        objectName: "recapLines"
        width: root.bodyWidth
        activeFocusOnTab: count > 0
        model: Array.from(root.desk.recap())
        Accessible.name: root.title

        delegate: Item {
            id: row

            required property recapLine modelData

            width: list.rowWidth
            height: Math.max(line.height, 28)

            SideToken {
                width: 26
                color: row.modelData.colour
                seat: row.modelData.seat
            }
            Prose {
                id: line

                objectName: "line"
                x: 38
                width: row.width - x
                size: Theme.nameSize + 1
                text: row.modelData.text
            }
        }
    }
}
