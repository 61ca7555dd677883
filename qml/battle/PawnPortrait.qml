import QtQuick
import Sefer.Play

// A pawn on the bottom bar. While preparing it can be picked up from here, which is how one who sits out goes in.
Item {
    id: root

    required property BattleFlow battle
    required property pawnInfo pawn
    property alias ground: portrait.ground
    readonly property bool fielded: pawn.fighter >= 0
    readonly property real share: fielded ? battle.healthShares[pawn.fighter] ?? 1 : 0
    readonly property bool fallen: fielded && share <= 0

    objectName: "portrait-" + pawn.id
    width: 94
    height: 130
    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.name: pawn.name

    Portrait {
        id: portrait

        fallen: root.fallen
        look: root.pawn.look
        opacity: root.fielded ? 1 : 0.55
    }
    Rectangle {
        y: 93
        width: parent.width
        height: parent.height - y
        border.color: Theme.ink
        border.width: 1.8
        color: root.fielded && !root.fallen ? Theme.paper : Theme.disabled
        radius: 3

        HealthBar {
            x: 2
            y: 1
            width: parent.width - 4
            height: 9
            share: root.share
            visible: root.fielded
        }
        FittedWords {
            x: 4
            y: 10
            width: parent.width - 8
            height: 25
            size: Theme.nameSize
            text: root.pawn.name
        }
    }
    Rectangle {
        y: 80
        width: parent.width
        height: 23
        color: Theme.ink
        radius: 3
        visible: !root.fielded

        FittedWords {
            anchors.fill: parent
            color: Theme.paleGold
            size: Theme.captionSize
            //: On the portrait of a pawn that takes no part in this battle; about 10 letters fit.
            text: qsTr("Sits out")
        }
    }
    Grab {
        id: grab

        readonly property bool movable: root.battle.phase === BattleView.Preparing

        cursorShape: movable ? Qt.OpenHandCursor : Qt.ArrowCursor
        onGrabbed: {
            if (movable)
                Hand.takePawn(root.pawn);
        }
    }
    TipSource {
        shown: grab.containsMouse && Hand.holding === ""
        tip: root.pawn.tip
    }
}
