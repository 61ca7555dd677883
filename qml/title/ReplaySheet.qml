pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

Sheet {
    id: root

    required property Game game

    objectName: "replaySheet"
    //: Noun, as a heading: recorded battles.
    title: qsTr("Replays")
    panelWidth: 860

    buttons: [
        GiltButton {
            objectName: "pasteCode"
            focus: true
            glyph: "paste"
            //: A code is a text from which a battle can be replayed.
            text: qsTr("Paste a code")
            onClicked: root.game.replays.pasteCode()
        },
        GiltButton {
            glyph: "folder"
            text: qsTr("Choose a file…")
            onClicked: root.game.replayFileWanted()
        },
        GiltButton {
            text: qsTr("Close")
            onClicked: root.close()
        }
    ]

    Shortcut {
        enabled: root.activeFocus
        sequence: "Ctrl+V"
        onActivated: root.game.replays.pasteCode()
    }
    Prose {
        width: root.bodyWidth
        text: qsTr("Battles and finished matches can be saved here, and a battle has a code to send to a friend. To watch a friend’s battle, copy the code that they sent, and paste it.")
    }
    ChoiceList {
        id: list

        width: root.bodyWidth
        model: root.visible ? root.game.replays.replays : []

        delegate: Row {
            id: row

            required property int index
            required property replayInfo modelData

            spacing: 6

            ChoiceRow {
                id: choice

                objectName: "replay-" + row.index
                width: list.rowWidth - 62
                detail: row.modelData.time
                glyph: "play"
                text: row.modelData.name
                onClicked: root.game.replays.open(row.modelData.file)
            }
            Chip {
                objectName: "remove-" + row.index
                width: 56
                height: choice.height
                glyph: "bin"
                Accessible.name: qsTr("Delete")
                onClicked: {
                    removal.file = row.modelData.file;
                    //: A warning before deleting: %1 is the replay's name.
                    removal.text = qsTr("“%1” is deleted for good.").arg(row.modelData.name);
                    removal.open();
                }
            }
        }
    }
    Question {
        id: removal

        property string file

        parent: root
        agreement: qsTr("Delete")
        title: qsTr("Delete this replay?")
        onAgreed: root.game.replays.remove(file)
    }
}
