import QtQuick
import Sefer.Play

// The navy strip along the bottom, with the purse at its left.
Item {
    id: root

    // No purse if it is negative.
    required property int gold
    // The middle of the part that the frame leaves free.
    readonly property real middle: (height - Theme.frameWidth + 7) / 2
    property real shownGold: gold

    anchors.bottom: parent.bottom
    width: parent.width
    height: Theme.barHeight

    Behavior on shownGold {
        NumberAnimation {
            duration: Theme.slow
        }
    }

    Tiles {
        anchors.fill: parent
        name: "lattice"
        tile: Qt.size(40, 40)
    }
    Rectangle {
        width: parent.width
        height: 9
        color: Theme.ink

        Rectangle {
            y: 1.6
            width: parent.width
            height: 5.8
            color: Theme.gold
        }
    }
    Panel {
        x: 48
        y: root.middle - height / 2 + 2
        width: 256
        height: 74
        shape: Ornament.Cartouche
        visible: root.gold >= 0

        Art {
            x: 36
            y: 13
            width: 56
            height: 44
            name: "coins"
        }
        FittedWords {
            x: 96
            y: 8
            width: 124
            color: Theme.rubric
            font.letterSpacing: 2
            size: Theme.captionSize - 2
            //: Noun, in capitals over the player's amount of money.
            text: qsTr("GOLD")
        }
        FittedWords {
            objectName: "gold"
            x: 96
            y: 25
            width: 124
            height: 36
            size: Theme.goldSize
            text: Theme.number(root.shownGold)
        }
    }
}
