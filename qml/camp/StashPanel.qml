pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Sefer.Play

Stall {
    id: root

    required property CampDesk camp
    required property int comparedId

    objectName: "stash"
    title: qsTr("Stash")
    hint: camp.stash.length > 0 ? qsTr("Drag an item to a pawn, or click one and then the other.") : ""
    fill: stow.containsDrag && Hand.pawnId !== 0 ? Theme.ivory : Theme.paper

    DropArea {
        id: stow

        anchors.fill: parent
        keys: ["item"]
        onDropped: {
            if (Hand.pawnId !== 0)
                root.camp.unequip(Hand.pawnId, Hand.item.slot);
        }
    }
    GridView {
        id: grid

        x: 24
        y: 46
        width: 10 * cellWidth + 12
        height: 2 * cellHeight
        boundsBehavior: Flickable.StopAtBounds
        cellWidth: 66
        cellHeight: 65
        clip: true
        model: root.camp.stash.length
        T.ScrollBar.vertical: Scroller {}

        delegate: ItemSlot {
            required property int index

            objectName: "stash-" + item.id
            width: 61
            // The stash shrinks a moment before its last delegate goes.
            item: root.camp.stash[index] ?? Hand.item
            tip: root.camp.itemTip(item.id, root.comparedId)
        }
    }
    Prose {
        anchors.fill: grid
        color: Theme.empty
        font.italic: true
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Nothing here yet. Open a loot box to find gear.")
        visible: grid.count === 0
    }
    Rectangle {
        objectName: "sell"
        x: root.width - width - 24
        y: grid.y
        width: 122
        height: grid.height - 4
        border.color: Hand.holding === "item" ? Theme.darkGold : Theme.wellEdge
        border.width: Hand.holding === "item" ? 3 : 1.5
        color: sale.containsDrag ? Theme.paleGold : Theme.well
        radius: 8

        Art {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 12
            width: 56
            height: 44
            name: "coins"
        }
        Prose {
            x: 6
            y: 58
            width: parent.width - 12
            height: 60
            horizontalAlignment: Text.AlignHCenter
            size: Theme.nameSize
            text: Hand.holding === "item" ? qsTr("Sell for %1").arg(Theme.number(Hand.item.sellPrice)) : qsTr("Drop here to sell")
        }
        DropArea {
            id: sale

            anchors.fill: parent
            keys: ["item"]
            onDropped: Hand.pawnId === 0 ? root.camp.sell(Hand.item.id) : root.camp.sellWorn(Hand.pawnId, Hand.item.slot)
        }
    }
}
