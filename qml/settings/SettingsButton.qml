import QtQuick
import Sefer.Play

GiltButton {
    required property Game game

    objectName: "settings"
    caption: qsTr("Settings")
    glyph: "settings"
    onClicked: game.settingsWanted()
}
