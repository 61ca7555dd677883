pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// The level to be fought next and its enemies, so that the player can shop for them.
Item {
    id: root

    required property CampDesk camp
    required property levelInfo level

    Column {
        anchors.verticalCenter: parent.verticalCenter
        width: enemies.x - Theme.gap

        FittedWords {
            width: parent.width
            color: Theme.paleGold
            horizontalAlignment: Text.AlignLeft
            size: Theme.nameSize
            text: root.level.caption
        }
        FittedWords {
            objectName: "nextLevel"
            width: parent.width
            height: 36
            color: Theme.ivory
            horizontalAlignment: Text.AlignLeft
            size: Theme.goldSize
            text: root.level.name
        }
        FittedWords {
            width: parent.width
            color: Theme.paleGold
            horizontalAlignment: Text.AlignLeft
            size: Theme.nameSize
            text: root.level.terms
        }
    }
    ListView {
        id: enemies

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(count * 82, root.width * 0.6)
        height: 84
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        model: root.camp.enemies
        orientation: ListView.Horizontal
        spacing: 4

        delegate: Portrait {
            id: enemy

            required property unitInfo modelData

            objectName: "enemy-" + modelData.id
            width: 78
            height: 84
            facingLeft: true
            ground: Theme.paleSaffron
            look: modelData.look

            HoverHandler {
                id: hover
            }
            Badge {
                count: enemy.modelData.count
            }
            TipSource {
                shown: hover.hovered
                tip: enemy.modelData.tip
            }
        }
    }
}
