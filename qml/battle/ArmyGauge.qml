import QtQuick
import Sefer.Play

// One side's name and health, with its morale once the fight is on. The enemy's is the mirror image.
Item {
    id: root

    required property BattleView battle
    required property int side
    readonly property bool ours: side === 0
    readonly property int morale: battle.morale[side]

    y: 30
    width: 516
    height: 76
    LayoutMirroring.enabled: !ours
    LayoutMirroring.childrenInherit: true

    Panel {
        objectName: "morale"
        anchors.left: parent.left
        anchors.leftMargin: 84
        y: 64
        width: moraleWords.implicitWidth + 70
        height: 44
        shape: Ornament.Cartouche
        visible: root.battle.phase === BattleView.Fighting

        Words {
            id: moraleWords

            anchors.centerIn: parent
            anchors.verticalCenterOffset: -1
            color: root.morale < 0 ? Theme.rubric : Theme.good
            font.bold: true
            size: Theme.nameSize
            //: %1 is a number; put the percent sign where your language has it.
            text: (root.morale < 0 ? qsTr("Morale −%1%")
                //: %1 is a number; put the percent sign where your language has it.
                : qsTr("Morale +%1%")).arg(Math.abs(root.morale))
        }
    }
    Panel {
        anchors.fill: parent
        anchors.leftMargin: 36
        anchors.topMargin: 6
        anchors.bottomMargin: 2
        fill: Theme.navy
        shape: Ornament.Cartouche
    }
    Art {
        anchors.left: parent.left
        width: 76
        name: root.ours ? "crest-company" : "crest-horde"
    }
    Words {
        anchors.left: bar.left
        anchors.leftMargin: 2
        y: 13
        height: 28
        color: Theme.ivory
        //: The player's band of soldiers; keep it short.
        text: root.ours ? qsTr("Your company")
            //: The enemy army; keep it short.
            : qsTr("The horde")
    }
    Words {
        anchors.right: bar.right
        anchors.rightMargin: 4
        y: 13
        height: 28
        color: Theme.paleGold
        size: Theme.labelSize - 1
        text: Theme.number(root.battle.health[root.side]) + " / " + Theme.number(root.battle.fullHealth[root.side])
    }
    HealthBar {
        id: bar

        anchors.left: parent.left
        anchors.leftMargin: 90
        y: 41
        width: 382
        height: 17
        ours: root.ours
        share: root.battle.health[root.side] / Math.max(1, root.battle.fullHealth[root.side])
        transform: Scale {
            origin.x: bar.width / 2
            xScale: root.ours ? 1 : -1
        }
    }
}
