import QtQuick
import Sefer.Play

GiltButton {
    required property Game game

    objectName: "settings"
    caption: qsTr("Settings")
    glyph: "settings"
    Accessible.name: qsTr("Settings")
    onClicked: game.settingsWanted()
}
