import QtQuick
import Sefer.Play

Stall {
    id: root

    required property CampDesk camp
    required property bool affordable

    title: qsTr("Loot box")

    Chest {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 20
        width: 120
        scale: buy.hovered ? 1.06 : 1
    }
    GiltButton {
        id: buy

        objectName: "buyLoot"
        anchors.horizontalCenter: parent.horizontalCenter
        y: 140
        width: 170
        height: 44
        dimmed: !root.affordable
        price: root.camp.lootBoxPrice
        size: Theme.nameSize + 1
        text: qsTr("Open")
        onClicked: root.camp.openLootBox()
    }
}
