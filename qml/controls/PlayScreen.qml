import QtQuick
import Sefer.Play

// What every screen of the Play tab has.
FocusScope {
    id: root

    required property Game game
    // Whether all that it draws in the background is there.
    property bool ready: true
    // Whether a dialog of its own is open, for which a match must wait.
    property bool covered
    // The stage's height beyond the least.
    readonly property real spare: height - Theme.stage.height

    focus: true

    Verb {
        action: Bindings.Menu
        text: qsTr("Settings")
        onTriggered: root.game.settingsWanted()
    }
}
