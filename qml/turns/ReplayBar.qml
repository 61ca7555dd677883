import QtQuick
import Sefer.Play

// Plays a match's replay, steps through it, and seeks in it.
Item {
    id: root

    required property MatchTable table

    height: Theme.buttonHeight

    Row {
        id: steps

        spacing: 22

        GiltButton {
            objectName: "stepBack"
            //: Under a small button: the move before this one.
            caption: qsTr("Previous")
            dimmed: root.table.position === 0
            glyph: "left"
            onClicked: root.table.seek(root.table.position - 1)
        }
        GiltButton {
            id: toggle

            objectName: "pause"
            //: Verb, under a small button.
            caption: root.table.playing ? qsTr("Pause")
                //: Verb, under a small button: let a replay run.
                : qsTr("Play")
            focus: root.visible
            glyph: root.table.playing ? "pause" : "play"
            onClicked: root.table.playing = !root.table.playing

            Verb {
                action: Bindings.Pause
                text: toggle.caption
                onTriggered: toggle.clicked()
            }
        }
        GiltButton {
            objectName: "stepOn"
            //: Under a small button: the move after this one.
            caption: qsTr("Next")
            dimmed: root.table.position === root.table.length
            glyph: "right"
            onClicked: root.table.seek(root.table.position + 1)
        }
    }
    // Higher than the buttons, so that the keyboard steps up to it and past it sideways.
    Dial {
        id: dial

        objectName: "seek"
        x: steps.width + Theme.padding
        y: -12
        width: root.width - x
        leftPadding: 0
        snapMode: Dial.SnapAlways
        stepSize: 1
        to: root.table.length
        value: root.table.position
        //: The slider that chooses a move of a replay, for screen readers.
        Accessible.name: qsTr("Move")
        onMoved: root.table.seek(Math.round(value))
    }
    Words {
        objectName: "count"
        anchors.horizontalCenter: dial.horizontalCenter
        anchors.top: dial.bottom
        color: Theme.ivory
        text: Theme.number(root.table.position) + " / " + Theme.number(root.table.length)
    }
}
