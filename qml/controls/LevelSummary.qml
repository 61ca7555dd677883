import QtQuick
import Sefer.Play

// A level and its enemies, so that the player can shop for them.
Item {
    id: root

    required property levelInfo level
    property alias enemies: strip.model

    Column {
        anchors.verticalCenter: parent.verticalCenter
        width: strip.x - Theme.gap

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
    EnemyStrip {
        id: strip

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        widest: root.width * 0.55
    }
}
