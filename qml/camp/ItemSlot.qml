import QtQuick
import Sefer.Play

// An item that can be picked up, or the empty place for one.
Rectangle {
    id: root

    required property itemInfo item
    property alias tip: tipSource.tip
    // 0 in the stash.
    property int wearerId
    // The item in the hand would fit here.
    property bool inviting
    readonly property bool held: Hand.holding === "item" && Hand.item.id === item.id && Hand.item.tier === item.tier && Hand.pawnId === wearerId

    width: Theme.slotSize
    height: width
    activeFocusOnTab: true
    border.color: inviting ? Theme.company : grab.containsMouse ? Theme.darkGold : item.rarity > 0 ? Theme.rarities[item.rarity] : Theme.wellEdge
    border.width: inviting ? 3 : item.rarity > 0 ? 2.5 : 1.5
    color: inviting ? Theme.paleCompany : item.id ? Theme.paleRarities[item.rarity] : Theme.well
    radius: 8
    Accessible.role: Accessible.Button
    //: A place for a piece of gear, for screen readers.
    Accessible.name: item.name || qsTr("Empty slot")

    Art {
        anchors.centerIn: parent
        width: root.width - (root.item.id ? 6 : 14)
        opacity: root.held && root.item.count < 2 ? 0.25 : 1
        source: root.item.id ? root.item.picture : Theme.art("ui/slot-" + root.item.slotKey)
    }
    Rectangle {
        width: 22
        height: 18
        border.color: Theme.ink
        color: Theme.gold
        radius: 6
        visible: root.item.tier > 1

        FittedWords {
            anchors.fill: parent
            font.bold: true
            size: Theme.captionSize - 2
            text: ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"][root.item.tier - 1]
        }
    }
    Rectangle {
        anchors.right: parent.right
        width: 20
        height: width
        border.color: Theme.ink
        color: Theme.paleCompany
        radius: 10
        visible: root.item.mergeable

        Art {
            anchors.centerIn: parent
            width: 15
            name: "merge"
        }
    }
    Badge {
        count: root.item.count
    }
    Grab {
        id: grab

        cursorShape: enabled ? Qt.OpenHandCursor : Qt.ArrowCursor
        enabled: root.item.id !== ""
        onGrabbed: Hand.takeItem(root.item, root.wearerId)
    }
    TipSource {
        id: tipSource

        shown: grab.containsMouse && Hand.holding === ""
    }
}
