pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// A button for each game that has a match waiting.
Column {
    id: root

    required property MatchShelf shelf

    spacing: 6

    Repeater {
        model: Array.from(root.shelf.games).filter(game => game.saved).map(game => [game.key, game.title])

        GiltButton {
            required property var modelData

            objectName: "resume-" + modelData[0]
            width: root.width
            glyph: "hourglass"
            size: Theme.labelSize + 2
            //: Button: go on with a saved match. %1 is a game's name.
            text: qsTr("Resume: %1").arg(modelData[1])
            onClicked: root.shelf.resume(modelData[0])
        }
    }
}
