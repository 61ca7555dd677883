pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Sefer.Play

Stall {
    id: root

    required property CampDesk camp
    // What may be spent.
    required property int gold
    readonly property real offerWidth: Math.max(60, Math.min(124, (width - 40) / camp.forHire.length))

    //: Heading; a pawn is one of the player's soldiers.
    title: qsTr("Hire a pawn")

    ListView {
        id: list

        anchors.horizontalCenter: parent.horizontalCenter
        y: 42
        width: Math.min(count * root.offerWidth, root.width - 40)
        height: 142
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        currentIndex: -1
        model: root.camp.forHire.length
        orientation: ListView.Horizontal
        T.ScrollBar.horizontal: Scroller {
            implicitHeight: 6
        }

        delegate: Item {
            id: offer

            required property int index
            readonly property unitInfo unit: root.camp.forHire[index]

            width: root.offerWidth
            height: list.height

            HoverHandler {
                id: hover
            }
            Portrait {
                anchors.horizontalCenter: parent.horizontalCenter
                y: 82 - height
                width: Math.min(78, parent.width - 1)
                height: Math.min(82, width + 14)
                ground: Theme.paleSaffron
                look: offer.unit.look
            }
            FittedWords {
                y: 78
                width: parent.width - 2
                height: 24
                size: root.offerWidth < 90 ? Theme.captionSize - 1 : Theme.captionSize + 1
                text: offer.unit.name
            }
            Chip {
                objectName: "hire-" + offer.unit.id
                anchors.horizontalCenter: parent.horizontalCenter
                y: 102
                width: Math.min(108, parent.width - 3)
                dimmed: root.gold < offer.unit.price
                glyph: root.offerWidth < 90 ? "" : "coin"
                text: Theme.number(offer.unit.price)
                Accessible.name: offer.unit.name
                onClicked: root.camp.hire(offer.unit.id)
            }
            TipSource {
                shown: hover.hovered && Hand.holding === ""
                tip: offer.unit.tip
            }
        }
    }
}
