import QtQuick
import Sefer.Play

Row {
    id: root

    required property BattleView battle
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
    SpeedButtons {
        speed: root.battle.speed
        onChosen: speed => root.battle.speed = speed
    }
    GiltButton {
        objectName: "skip"
        //: Verb, under a small button: jump to the battle's end.
        caption: qsTr("Skip")
        glyph: "skip"
        onClicked: root.battle.skip()
    }
}
