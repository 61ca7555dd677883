pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

Row {
    id: root

    required property BattleFlow battle

    spacing: Theme.gap

    GiltButton {
        objectName: "pause"
        caption: root.battle.paused ? qsTr("Resume") : qsTr("Pause")
        glyph: root.battle.paused ? "play" : "pause"
        onClicked: root.battle.paused = !root.battle.paused
    }
    Item {
        width: speeds.width
        height: speeds.height

        Row {
            id: speeds

            Repeater {
                model: [1, 2, 4, 8]

                GiltButton {
                    required property int modelData

                    objectName: "speed-" + modelData
                    width: 60
                    highlighted: root.battle.speed === modelData
                    text: modelData + "×"
                    onClicked: root.battle.speed = modelData
                }
            }
        }
        Words {
            anchors.horizontalCenter: parent.horizontalCenter
            y: parent.height
            color: Theme.paleGold
            size: Theme.captionSize
            text: qsTr("Speed")
        }
    }
    GiltButton {
        objectName: "skip"
        caption: qsTr("Skip")
        glyph: "skip"
        onClicked: root.battle.skip()
    }
}
