pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// Under the heading: the level's terms while preparing, and the escalation in a long fight.
Panel {
    id: root

    required property BattleFlow battle
    readonly property bool escalating: battle.phase === BattleFlow.Fighting && battle.escalation > 1

    anchors.horizontalCenter: parent.horizontalCenter
    y: 110
    width: (escalating ? alarm.implicitWidth : terms.width) + 90
    height: 52
    fill: escalating ? Theme.crimson : Theme.paper
    shape: Ornament.Cartouche
    visible: escalating || battle.phase === BattleFlow.Preparing

    Row {
        id: terms

        anchors.horizontalCenter: parent.horizontalCenter
        height: 48
        spacing: 22
        visible: !root.escalating

        Repeater {
            model: root.battle.terms

            Row {
                id: term

                required property statLine modelData

                height: terms.height
                spacing: 7

                Art {
                    anchors.verticalCenter: parent.verticalCenter
                    width: 24
                    name: term.modelData.icon
                }
                Words {
                    height: parent.height
                    size: Theme.nameSize + 1
                    text: term.modelData.label
                }
                Words {
                    height: parent.height
                    font.bold: true
                    size: Theme.nameSize + 1
                    text: term.modelData.value
                }
            }
        }
    }
    Words {
        id: alarm

        objectName: "escalation"
        anchors.horizontalCenter: parent.horizontalCenter
        height: 48
        color: Theme.ivory
        text: qsTr("Fury: damage ×%1 · %2 s left").arg(root.battle.escalation.toLocaleString(Qt.locale(Qt.uiLanguage), "f", 1)).arg(root.battle.secondsLeft)
        visible: root.escalating
    }
}
