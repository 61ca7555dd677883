import QtQuick
import Sefer.Play

// The chest shakes, opens and gives up its item, which is in the stash and saved before this begins.
Sheet {
    id: root

    required property CampDesk camp
    required property bool affordable
    property itemInfo item
    property real revealed

    objectName: "lootReveal"
    title: revealed > 0.5 ? item.name : qsTr("Loot box")
    panelWidth: 620

    buttons: [
        GiltButton {
            objectName: "takeLoot"
            focus: true
            highlighted: true
            text: qsTr("Take")
            onClicked: root.close()
        },
        GiltButton {
            dimmed: !root.affordable
            price: root.camp.lootBoxPrice
            text: qsTr("Another")
            onClicked: root.camp.openLootBox()
        }
    ]

    Connections {
        function onLooted(found: itemInfo): void {
            root.revealed = 0;
            chest.opened = false;
            root.item = found;
            root.open();
            opening.restart();
        }

        target: root.camp
    }
    Rectangle {
        width: root.bodyWidth
        height: 330
        border.color: Theme.gold
        border.width: 2
        clip: true
        color: Theme.navy
        radius: 8

        Art {
            anchors.horizontalCenter: parent.horizontalCenter
            y: -140
            width: 480
            name: "rays"
            opacity: root.revealed
            rotation: 50 * root.revealed
        }
        Chest {
            id: chest

            anchors.horizontalCenter: parent.horizontalCenter
            y: 110
            width: 220
            transformOrigin: Item.Bottom
        }
        Art {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 140 - 116 * root.revealed
            width: 150
            scale: root.revealed
            source: root.item.picture
        }
    }
    Item {
        width: root.bodyWidth
        height: 150
        opacity: root.revealed

        Prose {
            width: parent.width / 2 - Theme.gap
            color: Theme.empty
            font.italic: true
            size: Theme.nameSize + 1
            text: bonuses.tip.text
        }
        StatTable {
            id: bonuses

            x: parent.width / 2 + Theme.gap
            width: parent.width - x
            tip: root.camp.itemTip(root.item.id, 0)
        }
    }
    SequentialAnimation {
        id: opening

        SequentialAnimation {
            loops: 3

            NumberAnimation {
                target: chest
                property: "rotation"
                to: -5
                duration: 70
            }
            NumberAnimation {
                target: chest
                property: "rotation"
                to: 5
                duration: 70
            }
        }
        PropertyAction {
            target: chest
            property: "rotation"
            value: 0
        }
        PropertyAction {
            target: chest
            property: "opened"
            value: true
        }
        NumberAnimation {
            target: root
            property: "revealed"
            to: 1
            duration: 550
            easing.type: Easing.OutBack
        }
    }
}
