import QtQuick
import Sefer.Play

Stall {
    id: root

    required property CampDesk camp
    required property int gold
    readonly property bool waiting: camp.loot.length > 0

    signal opened

    objectName: "lootPanel"
    //: Heading of a narrow panel: a chest of random gear, bought with gold.
    title: qsTr("Loot box")

    HoverHandler {
        id: hover
    }
    TipSource {
        shown: hover.hovered && Hand.holding === ""
        tip: root.camp.lootOdds
    }
    Chest {
        x: 14
        y: 30
        width: 110
        opened: root.waiting
        scale: buy.hovered ? 1.06 : 1
    }
    Column {
        x: 128
        y: 92 - height / 2

        Repeater {
            model: root.camp.lootOdds.lines

            Row {
                id: odds

                required property statLine modelData

                spacing: 3

                Art {
                    y: 2
                    width: 18
                    name: odds.modelData.icon
                }
                Words {
                    height: 22
                    size: Theme.captionSize
                    text: odds.modelData.value
                }
            }
        }
    }
    GiltButton {
        id: buy

        objectName: "buyLoot"
        anchors.horizontalCenter: parent.horizontalCenter
        y: 140
        width: 170
        height: 44
        dimmed: root.gold < price
        highlighted: root.waiting
        price: root.waiting ? -1 : root.camp.lootBoxPrice
        size: Theme.nameSize + 1
        //: Small button: choose one of the opened box's items.
        text: root.waiting ? qsTr("Keep one")
            //: Verb, on a small button before the box's price.
            : qsTr("Open")
        onClicked: {
            if (root.waiting || root.camp.openLootBox())
                root.opened();
        }
    }
}
