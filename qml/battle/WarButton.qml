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
    text: qsTr("WAR!")

    Verb {
        action: Bindings.War
        text: root.text
        onTriggered: root.clicked()
    }
}
