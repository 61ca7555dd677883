pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

Column {
    id: root

    required property Game game

    signal resetWanted(string folder, string name)

    spacing: Theme.gap
    onVisibleChanged: {
        if (visible)
            game.shelf.rescan();
    }

    ChoiceList {
        id: list

        width: parent.width
        height: 290
        model: root.game.shelf.profiles

        delegate: Rectangle {
            id: row

            required property profileInfo modelData

            objectName: "profile-" + modelData.name
            width: list.rowWidth
            height: 66
            border.color: Theme.wellEdge
            color: Theme.well
            radius: 8

            Column {
                anchors.verticalCenter: parent.verticalCenter
                x: 16
                width: tools.x - x - Theme.gap

                Words {
                    width: parent.width
                    elide: Text.ElideRight
                    text: row.modelData.name
                }
                FittedWords {
                    width: parent.width
                    color: Theme.empty
                    horizontalAlignment: Text.AlignLeft
                    size: Theme.captionSize
                    text: row.modelData.summary
                }
            }
            Row {
                id: tools

                anchors.right: parent.right
                anchors.rightMargin: 11
                y: 11
                spacing: 6
                visible: row.modelData.readable

                Chip {
                    objectName: "undoReset"
                    height: 44
                    glyph: "undo"
                    text: qsTr("Take the reset back")
                    visible: row.modelData.wasReset
                    onClicked: root.game.undoReset(row.modelData.folder)
                }
                Chip {
                    objectName: "export"
                    height: 44
                    glyph: "export"
                    text: qsTr("Export…")
                    onClicked: root.game.exportWanted(row.modelData.folder, row.modelData.name)
                }
                Chip {
                    objectName: "reset"
                    height: 44
                    glyph: "rewind"
                    text: qsTr("Reset…")
                    onClicked: root.resetWanted(row.modelData.folder, row.modelData.name)
                }
            }
        }

        Words {
            anchors.centerIn: parent
            color: Theme.empty
            font.italic: true
            text: qsTr("This campaign has no profiles yet.")
            visible: list.count === 0
        }
    }
    Chip {
        objectName: "import"
        anchors.horizontalCenter: parent.horizontalCenter
        height: 44
        glyph: "import"
        text: qsTr("Import a profile…")
        onClicked: root.game.importWanted()
    }
    Prose {
        width: parent.width
        color: Theme.empty
        size: Theme.nameSize
        text: root.game.shelf.keyStatus
    }
}
