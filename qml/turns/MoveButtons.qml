import QtQuick
import Sefer.Play

// What a player may do in any live match, beside moving.
Row {
    id: root

    required property MatchTable table

    signal resignationWanted

    spacing: 34

    GiltButton {
        id: undo

        objectName: "undo"
        //: Verb, under a small button: take the last move back.
        caption: qsTr("Undo")
        dimmed: !root.table.canUndo
        glyph: "undo"
        visible: !root.table.online
        onClicked: root.table.undo()
    }
    GiltButton {
        id: redo

        objectName: "redo"
        //: Verb, under a small button: make the move that was taken back.
        caption: qsTr("Redo")
        dimmed: !root.table.canRedo
        glyph: "redo"
        visible: !root.table.online
        onClicked: root.table.redo()
    }
    GiltButton {
        objectName: "askHint"
        //: Noun, under a small button: show a good move.
        caption: qsTr("Hint")
        dimmed: !root.table.awaitsPerson
        glyph: "hint"
        visible: !root.table.online
        onClicked: root.table.askForHint()
    }
    GiltButton {
        objectName: "resign"
        //: Verb, under a small button: give the match up.
        caption: qsTr("Resign")
        enabled: root.table.verdict === ""
        glyph: "flag"
        visible: !root.table.online || root.table.seated
        onClicked: root.resignationWanted()
    }
    Shortcut {
        enabled: root.visible && !root.table.covered
        sequence: "Ctrl+Z"
        onActivated: undo.clicked()
    }
    Shortcut {
        enabled: root.visible && !root.table.covered
        sequences: ["Ctrl+Y", "Ctrl+Shift+Z"]
        onActivated: redo.clicked()
    }
}
