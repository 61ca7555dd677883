pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// Each action's two keys and its gamepad button. Choosing one waits for the new key or button.
Column {
    id: root

    required property Controls controls
    readonly property Bindings bindings: controls.bindings
    readonly property list<string> columns: [qsTr("Key"), qsTr("Other key"), qsTr("Gamepad")]

    spacing: Theme.gap

    Grid {
        columnSpacing: Theme.padding
        flow: Grid.TopToBottom
        rowSpacing: 6
        rows: 6

        Repeater {
            model: root.bindings.labels.length

            Row {
                id: line

                required property int index

                spacing: 4

                FittedWords {
                    width: (root.width - Theme.padding) / 2 - 3 * 100
                    height: 44
                    horizontalAlignment: Text.AlignLeft
                    text: root.bindings.labels[line.index]
                }
                Repeater {
                    model: 3

                    Chip {
                        required property int index
                        readonly property int place: 3 * line.index + index

                        objectName: "binding-" + place
                        width: 96
                        height: 44
                        glyph: index === 2 ? "gamepad" : ""
                        highlighted: root.controls.rebinding === place
                        text: highlighted ? "…" : root.bindings.names[place]
                        Accessible.name: root.bindings.labels[line.index] + ", " + root.columns[index] + ": " + text
                        onClicked: root.controls.rebinding = place
                    }
                }
            }
        }
    }
    Prose {
        width: parent.width
        height: Math.max(64, implicitHeight)
        color: root.controls.rebinding < 0 ? Theme.empty : Theme.rubric
        horizontalAlignment: Text.AlignHCenter
        size: Theme.nameSize + 1
        text: {
            if (root.controls.rebinding < 0)
                return qsTr("Choose a key or a button to change it. The left stick also moves, the right stick is a cursor, and a right click cancels. By touch, hold something to see its details.");
            return root.controls.rebinding % 3 === 2 ? qsTr("Press the new button. Any key or a click keeps the old one.") : qsTr("Press the new key. Esc, a click or any button keeps the old one.");
        }
    }
    Chip {
        objectName: "resetBindings"
        anchors.horizontalCenter: parent.horizontalCenter
        height: 44
        glyph: "undo"
        text: qsTr("Back to the usual controls")
        onClicked: root.bindings.reset()
    }
}
