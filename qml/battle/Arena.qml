import QtQuick
import Sefer.Play

// A battle in its landscape, under both armies' gauges. It keeps the battle's time.
Item {
    id: root

    required property BattleView battle
    property alias backdrop: landscape.backdrop
    property alias field: field
    readonly property alias ready: landscape.ready
    // A taller window gives its extra height to the lanes and the sky, a wider one a little to the columns.
    readonly property size homeSize: Qt.size(Math.min(width - 155, 1700), 400 + (height - Theme.stage.height) * 0.6)
    readonly property rect home: Qt.rect((width - homeSize.width) / 2, height - 160 - homeSize.height, homeSize.width, homeSize.height)
    // Where a camera has moved the board to.
    property rect board: home
    readonly property int phase: battle.phase

    onPhaseChanged: Hand.controls.wake()
    Component.onCompleted: Hand.controls.wake()

    // Out of a fight the figures come to rest when the player does, so that nothing is drawn.
    FrameAnimation {
        running: !root.battle.paused && root.Window.visibility !== Window.Minimized && (root.phase === BattleView.Fighting || !Hand.controls.idle)
        onTriggered: root.battle.advance(frameTime)
    }
    Item {
        x: field.shake.x
        y: field.shake.y
        width: root.width
        height: root.height

        Landscape {
            id: landscape

            anchors.fill: parent
            board: root.board
            cells: root.battle.cells
            horizon: root.board.y - 9
            skyHeight: root.home.y - 9
            sway: 1.5 * field.centre - 2 * (root.board.x + root.board.width / 2 - root.width / 2) / root.board.width
        }
        Field {
            id: field

            anchors.fill: parent
            battle: root.battle
            board: root.board
        }
    }
    ArmyGauge {
        x: 40
        battle: root.battle
        side: 0
    }
    ArmyGauge {
        x: root.width - width - 40
        battle: root.battle
        side: 1
    }
    Panel {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 110
        width: alarm.implicitWidth + 90
        height: 52
        fill: Theme.crimson
        shape: Ornament.Cartouche
        visible: root.phase === BattleView.Fighting && root.battle.escalation > 1

        Words {
            id: alarm

            objectName: "escalation"
            anchors.horizontalCenter: parent.horizontalCenter
            height: 48
            color: Theme.ivory
            //: Shown when a battle drags on: %1 is a multiplier such as 1.5, %2 the seconds left.
            text: visible ? qsTr("Fury: damage ×%1 · %2 s left").arg(root.battle.escalation.toLocaleString(Qt.locale(Qt.uiLanguage), "f", 1)).arg(root.battle.secondsLeft) : ""
        }
    }
}
