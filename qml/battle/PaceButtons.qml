pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

Row {
    id: root

    required property BattleView battle
    readonly property list<int> steps: [1, 2, 4, 8]
    // Whether the focus is to go to Pause as a fight begins.
    property bool takesFocus: true

    function offerPause(): void {
        if (enabled && takesFocus)
            pause.focus = true;
    }

    enabled: battle.phase === BattleView.Fighting
    spacing: Theme.gap
    onEnabledChanged: offerPause()
    Component.onCompleted: offerPause()

    GiltButton {
        id: pause

        objectName: "pause"
        //: Verb, under a small button: go on with the paused battle.
        caption: root.battle.paused ? qsTr("Resume")
            //: Verb, under a small button.
            : qsTr("Pause")
        glyph: root.battle.paused ? "play" : "pause"
        onClicked: root.battle.paused = !root.battle.paused

        Verb {
            action: Bindings.Pause
            text: pause.caption
            onTriggered: pause.clicked()
        }
    }
    Item {
        width: speeds.width
        height: speeds.height

        Row {
            id: speeds

            Repeater {
                model: root.steps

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
        Verb {
            action: Bindings.Speed
            //: Noun: how fast the battle is shown.
            text: qsTr("Speed")
            onTriggered: root.battle.speed = Array.from(root.steps).find(step => step > root.battle.speed) ?? 1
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
        //: Verb, under a small button: jump to the battle's end.
        caption: qsTr("Skip")
        glyph: "skip"
        onClicked: root.battle.skip()
    }
}
