import QtQuick
import Sefer.Play

// The great button that a screen leads to, which Enter and Start press from anywhere.
GiltButton {
    id: root

    objectName: "war"
    width: 210
    height: 78
    highlighted: true
    size: Theme.titleSize
    //: A battle cry, on the button that starts the fight; about 8 letters fit.
    text: qsTr("WAR!")

    Verb {
        action: Bindings.War
        text: root.text
        onTriggered: root.clicked()
    }
}
