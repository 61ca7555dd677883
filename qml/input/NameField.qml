import QtQuick
import Sefer.Play

// A name to type, or to spell out on the screen for those who have no keyboard.
Row {
    id: root

    property alias entry: entry
    property alias text: entry.text

    function spell(): void {
        Hand.spellingWanted(entry);
    }

    spacing: 6

    Entry {
        id: entry

        width: root.width - letters.width - root.spacing
        name: qsTr("Name")

        Verb {
            action: Bindings.Confirm
            enabled: (entry.activeFocus || entry.field.activeFocus) && Hand.controls.device === Controls.Gamepad
            text: qsTr("Spell")
            onTriggered: root.spell()
        }
    }
    Chip {
        id: letters

        objectName: "spell"
        width: height
        height: entry.height
        glyph: "keyboard"
        Accessible.name: qsTr("Spell it on the screen")
        onClicked: root.spell()
    }
}
