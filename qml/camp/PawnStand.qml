pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// One pawn in its gear, over its name and its five slots. An item dropped anywhere on it goes to the right slot.
Item {
    id: root

    required property StashDesk stash
    required property pawnInfo pawn
    required property bool chosen
    property int slotsAimedAt
    readonly property bool aimedAt: anywhere.containsDrag || slotsAimedAt > 0

    signal picked
    signal detailsWanted

    function receive(slot: int): void {
        picked();
        if (Hand.pawnId === 0)
            stash.equip(pawn.id, Hand.item, slot);
        else if (Hand.pawnId !== pawn.id || (slot >= 0 && slot !== Hand.item.slot))
            stash.handOver(Hand.pawnId, Hand.item.slot, pawn.id, slot);
    }

    objectName: "pawn-" + pawn.id
    width: Theme.stand.width
    height: Theme.stand.height

    DropArea {
        id: anywhere

        anchors.fill: parent
        keys: ["item"]
        onDropped: root.receive(-1)
    }
    // Only to step to: the drop goes to the area above.
    DropStop {
        objectName: "wearer"
        anchors.fill: body
        keys: ["nothing"]
        name: root.pawn.name
    }
    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 126
        width: 130
        height: 130
        border.color: root.chosen ? Theme.red : Theme.company
        border.width: 7
        color: Theme.groundShadow
        radius: 65
        transform: Scale {
            origin.y: 65
            yScale: 0.22
        }
    }
    Figure {
        objectName: "figure"
        anchors.horizontalCenter: parent.horizontalCenter
        y: -16
        width: 220
        height: 212
        look: root.pawn.look
        zoom: 0.8
    }
    MouseArea {
        id: body

        objectName: "body"
        width: parent.width
        height: 246
        activeFocusOnTab: true
        hoverEnabled: true
        Accessible.role: Accessible.Button
        Accessible.name: root.pawn.name
        onClicked: root.picked()
        onDoubleClicked: root.detailsWanted()
    }
    TipSource {
        shown: body.containsMouse && Hand.holding === ""
        tip: root.pawn.tip
    }
    TipSource {
        shown: root.aimedAt && Hand.pawnId !== root.pawn.id
        tip: shown ? root.stash.tipOf(Hand.item, root.pawn.id) : root.pawn.tip
    }
    Panel {
        y: 198
        width: parent.width
        height: parent.height - y + 4
        fill: root.aimedAt ? Theme.ivory : Theme.paper
        rim: root.chosen ? Theme.red : Theme.none
        shape: Ornament.Button

        FittedWords {
            x: 12
            y: 6
            width: parent.width - 24
            height: 26
            font.bold: true
            text: root.pawn.name
        }
        FittedWords {
            x: 12
            y: 30
            width: parent.width - 24
            height: 18
            color: Theme.rubric
            minimumPixelSize: size * 0.6
            size: Theme.captionSize
            text: root.pawn.standing
        }
        Grid {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 51
            columns: 3
            spacing: 3

            Repeater {
                model: root.pawn.gear.length

                ItemSlot {
                    id: slot

                    required property int index

                    objectName: "slot-" + item.slotKey
                    width: 52
                    inviting: Hand.holding === "item" && Hand.item.slot === index
                    item: root.pawn.gear[index]
                    tip: root.stash.wornTip(root.pawn.id, item.slot)
                    wearerId: root.pawn.id

                    DropArea {
                        anchors.fill: parent
                        keys: ["item"]
                        onContainsDragChanged: root.slotsAimedAt += containsDrag ? 1 : -1
                        onDropped: root.receive(slot.index)
                    }
                }
            }
            GiltButton {
                objectName: "details"
                width: 52
                height: 54
                glyph: root.pawn.lessons.length > 0 ? "star" : "stat-rank"
                highlighted: root.pawn.lessons.length > 0
                Accessible.name: qsTr("Promote, rename or dismiss")
                onClicked: root.detailsWanted()
            }
        }
    }
}
