pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Sefer.Play

Stall {
    id: root

    required property StashDesk stash
    required property int comparedId

    signal saleWanted

    objectName: "stash"
    //: Noun, as a short heading: the store of gear that nobody wears.
    title: qsTr("Stash")
    fill: stow.containsDrag && Hand.pawnId !== 0 ? Theme.ivory : Theme.paper

    DropStop {
        id: stow

        anchors.fill: parent
        anchors.rightMargin: 160
        keys: ["item"]
        name: root.title
        onDropped: {
            if (Hand.pawnId !== 0)
                root.stash.unequip(Hand.pawnId, Hand.item.slot);
        }
    }
    StashTools {
        x: root.width - width - 24
        y: 13
        stash: root.stash
        onSaleWanted: root.saleWanted()
    }
    GridView {
        id: grid

        x: 24
        y: 52
        width: 9 * cellWidth + 12
        height: 2 * cellHeight
        boundsBehavior: Flickable.StopAtBounds
        cellWidth: 66
        cellHeight: 64
        clip: true
        currentIndex: -1
        model: root.stash.items.length
        T.ScrollBar.vertical: Scroller {}

        delegate: ItemSlot {
            required property int index

            objectName: "stash-" + item.id + (item.tier > 1 ? "-" + item.tier : "")
            width: 61
            // The stash shrinks a moment before its last delegate goes.
            item: root.stash.items[index] ?? Hand.item
            tip: root.stash.tipOf(item, root.comparedId)
        }
    }
    Prose {
        anchors.fill: grid
        color: Theme.empty
        font.italic: true
        horizontalAlignment: Text.AlignHCenter
        text: root.stash.empty ? qsTr("Nothing here. Open a loot box to find gear, then drag it to a pawn.")
            //: A slot is a kind of gear, such as helmets or shields.
            : qsTr("Nothing for this slot.")
        visible: grid.count === 0
    }
    Column {
        x: root.width - width - 24
        y: grid.y
        width: 132
        spacing: 3

        DropWell {
            objectName: "sell"
            width: parent.width
            height: root.stash.merging ? 61 : 125
            glyph: "coins"
            inviting: Hand.holding === "item"
            //: %1 is a price in gold; the space is small.
            text: inviting ? qsTr("Sell for %1").arg(Theme.number(Hand.item.sellPrice))
                //: In a small box that an item is dragged to.
                : qsTr("Drop here to sell")
            onDropped: Hand.pawnId === 0 ? root.stash.sell(Hand.item) : root.stash.sellWorn(Hand.pawnId, Hand.item.slot)
        }
        DropWell {
            objectName: "merge"
            width: parent.width
            height: 61
            glyph: "merge"
            inviting: Hand.holding === "item" && Hand.item.mergeable
            //: In a small box; merging makes one better item of two that are alike.
            text: qsTr("Drop here to merge")
            visible: root.stash.merging
            onDropped: root.stash.merge(Hand.item)
        }
    }
}
