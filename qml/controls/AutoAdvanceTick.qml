import QtQuick
import Sefer.Play

Tick {
    required property Preferences preferences

    objectName: "autoAdvance"
    checked: preferences.autoAdvance
    text: qsTr("After a win, go on to the next level by itself")
    onToggled: preferences.autoAdvance = checked
}
