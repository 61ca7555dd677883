pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Sefer.Play

Stall {
    id: root

    required property CampDesk camp
    required property bool affordable

    title: qsTr("Hire a pawn")

    ListView {
        id: list

        anchors.horizontalCenter: parent.horizontalCenter
        y: 42
        width: Math.min(count * 124, root.width - 44)
        height: 142
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        model: root.camp.forHire.length
        orientation: ListView.Horizontal
        T.ScrollBar.horizontal: Scroller {
            implicitHeight: 6
        }

        delegate: Item {
            id: offer

            required property int index
            readonly property unitInfo unit: root.camp.forHire[index]

            width: 124
            height: list.height

            HoverHandler {
                id: hover
            }
            Portrait {
                anchors.horizontalCenter: parent.horizontalCenter
                width: 78
                height: 82
                ground: Theme.paleSaffron
                look: offer.unit.look
            }
            FittedWords {
                y: 78
                width: parent.width
                height: 22
                size: Theme.captionSize + 1
                text: offer.unit.name
            }
            GiltButton {
                objectName: "hire-" + offer.unit.id
                anchors.horizontalCenter: parent.horizontalCenter
                y: 98
                width: 108
                height: 44
                dimmed: !root.affordable
                price: root.camp.pawnPrice
                size: Theme.nameSize + 1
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
