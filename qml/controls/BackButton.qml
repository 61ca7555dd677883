import QtQuick
import Sefer.Play

// On the bottom bar. Cancelling presses it, unless something that is drawn later takes that.
GiltButton {
    id: root

    //: Go back to the previous screen; keep it short.
    caption: qsTr("Back")
    glyph: "back"

    Verb {
        action: Bindings.Cancel
        text: root.caption
        onTriggered: root.clicked()
    }
}
