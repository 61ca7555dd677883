pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// A keyboard on the screen.
Sheet {
    id: root

    required property Entry target
    property string text: target?.text ?? ""
    property bool shifted
    readonly property bool capital: shifted !== (text === "" || text.endsWith(" "))

    function add(letter: string): void {
        text += letter;
        shifted = false;
    }

    function finish(): void {
        close();
        target.text = text;
        target.finished();
    }

    objectName: "letters"
    title: text + "_"
    panelWidth: 900

    buttons: [
        GiltButton {
            objectName: "spelled"
            highlighted: true
            text: qsTr("Done")
            onClicked: root.finish()
        },
        GiltButton {
            text: qsTr("Cancel")
            onClicked: root.close()
        }
    ]

    Grid {
        columns: 12
        spacing: 6

        Repeater {
            //: The letters of the on-screen keyboard, as pairs of a capital and a small letter.
            model: qsTr("AaBbCcÇçDdEeFfGgĞğHhIiİıJjKkLlMmNnOoÖöPpQqRrSsŞşTtUuÜüVvWwXxYyZzÂâ--’’..00112233445566778899!!&&").match(/../gu)

            Chip {
                required property string modelData
                required property int index

                objectName: "letter-" + modelData[1]
                width: (root.bodyWidth - 66) / 12
                height: 56
                focus: index === 0
                size: Theme.buttonSize
                text: Array.from(modelData)[root.capital ? 0 : 1]
                onClicked: root.add(text)
            }
        }
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: 6

        Chip {
            width: 130
            height: 56
            glyph: "shift"
            highlighted: root.capital
            //: The on-screen keyboard's Shift key, for screen readers.
            Accessible.name: qsTr("Capital")
            onClicked: root.shifted = !root.shifted
        }
        Chip {
            width: 266
            height: 56
            //: The on-screen keyboard's space bar.
            text: qsTr("Space")
            onClicked: root.add(" ")
        }
        Chip {
            objectName: "erase"
            width: 130
            height: 56
            autoRepeat: true
            glyph: "backspace"
            //: The on-screen keyboard's Backspace key, for screen readers.
            Accessible.name: qsTr("Erase")
            onClicked: root.text = Array.from(root.text).slice(0, -1).join("")
        }
        Chip {
            objectName: "clear"
            width: 130
            height: 56
            glyph: "bin"
            Accessible.name: qsTr("Erase all")
            onClicked: root.text = ""
        }
    }
    Verb {
        action: Bindings.War
        text: qsTr("Done")
        onTriggered: root.finish()
    }
}
