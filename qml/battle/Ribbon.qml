pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// Under the heading: the level's terms.
Panel {
    id: root

    required property BattleFlow battle

    anchors.horizontalCenter: parent.horizontalCenter
    y: 110
    width: terms.width + 90
    height: 52
    shape: Ornament.Cartouche

    Row {
        id: terms

        anchors.horizontalCenter: parent.horizontalCenter
        height: 48
        spacing: 22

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
}
