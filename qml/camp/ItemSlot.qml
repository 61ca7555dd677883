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
    readonly property bool held: Hand.holding === "item" && Hand.item.id === item.id && Hand.pawnId === wearerId

    width: Theme.slotSize
    height: width
    border.color: inviting ? Theme.company : grab.containsMouse ? Theme.darkGold : Theme.wellEdge
    border.width: inviting ? 3 : 1.5
    color: inviting ? Theme.paleCompany : item.id ? Theme.ivory : Theme.well
    radius: 8
    Accessible.role: Accessible.Button
    Accessible.name: item.name

    Art {
        anchors.centerIn: parent
        width: root.width - (root.item.id ? 6 : 14)
        opacity: root.held && root.item.count < 2 ? 0.25 : 1
        source: root.item.id ? root.item.picture : Theme.art("ui/slot-" + root.item.slotKey)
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
