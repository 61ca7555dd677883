pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// The stash's filter and order, and what acts on all of it.
Row {
    id: root

    required property StashDesk stash

    signal saleWanted

    spacing: 3

    Repeater {
        model: ["helmet", "vest", "pants", "weapon", "shield"]

        Chip {
            required property int index
            required property string modelData

            objectName: "filter-" + modelData
            picture: Theme.art("gear/" + ["chichak", "mail-shirt", "shalwar", "kilij", "iron-kalkan"][index])
            highlighted: root.stash.slotShown === index
            //: A slot is a kind of gear, such as helmets or shields.
            Accessible.name: qsTr("Show one slot only")
            onClicked: root.stash.slotShown = highlighted ? -1 : index
        }
    }
    Chip {
        objectName: "sort"
        width: 104
        glyph: "sort"
        text: [
            //: On a small button: the items are sorted by kind of gear.
            qsTr("Slot"),
            //: On a small button: the items are sorted by rarity.
            qsTr("Rarity"),
            //: On a small button: the items are sorted by name.
            qsTr("Name")
        ][root.stash.order]
        onClicked: root.stash.order = (root.stash.order + 1) % 3
    }
    Item {
        width: 8
        height: 1
    }
    Chip {
        objectName: "autoEquip"
        width: 122
        dimmed: root.stash.empty
        glyph: "auto-equip"
        //: Button: give the pawns the best gear in the stash; about 12 letters fit.
        text: qsTr("Equip best")
        onClicked: root.stash.autoEquip()
    }
    Chip {
        objectName: "mergeAll"
        width: 118
        dimmed: root.stash.empty
        glyph: "merge"
        //: Button: merge every pair of like items into a better one; about 12 letters fit.
        text: qsTr("Merge all")
        visible: root.stash.merging
        onClicked: root.stash.mergeAll()
    }
    Chip {
        objectName: "sellMany"
        width: 82
        dimmed: root.stash.empty
        glyph: "coin"
        //: Verb, on a button; about 7 letters fit.
        text: qsTr("Sell…")
        onClicked: root.saleWanted()
    }
}
