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
        //: Noun: the field for a pawn's or a company's name.
        name: qsTr("Name")

        Verb {
            action: Bindings.Confirm
            enabled: (entry.activeFocus || entry.field.activeFocus) && Hand.controls.device === Controls.Gamepad
            //: Verb, in a gamepad button's hint: type with the on-screen keyboard.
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
        //: Opens the on-screen keyboard, to type a name.
        Accessible.name: qsTr("Spell it on the screen")
        onClicked: root.spell()
    }
}
