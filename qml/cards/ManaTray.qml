pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// A side's name, deck and mana.
Panel {
    id: root

    required property duelSideInfo side

    height: 150
    activeFocusOnTab: false
    fill: side.acting ? Theme.paleGold : Theme.paper
    Accessible.role: Accessible.StaticText
    //: For screen readers. %4 is a side's name, %1 and %2 are amounts of mana, and %3 a number of cards.
    Accessible.name: qsTr("%4: %1 of %2 mana; cards in the deck: %3").arg(side.mana).arg(side.crystals).arg(side.deck).arg(side.name)

    FittedWords {
        x: 16
        y: 13
        width: root.width - 2 * x
        color: root.side.seat === 0 ? Qt.darker(Theme.company, 1.3) : Theme.rubric
        minimumPixelSize: 7
        size: Theme.captionSize
        text: root.side.name
    }
    Repeater {
        model: Math.min(3, Math.ceil(root.side.deck / 8))

        Art {
            required property int index

            x: 18 + 2 * index
            y: 50 - 2 * index
            width: 50
            height: 72
            source: Theme.art("duel/back")
        }
    }
    Rectangle {
        x: 27
        y: 100
        width: 36
        height: 26
        border.color: Theme.gold
        color: root.side.deck > 0 ? Theme.navy : Theme.red
        radius: 13

        FittedWords {
            objectName: "deck"
            anchors.fill: parent
            color: Theme.ivory
            size: Theme.nameSize
            text: root.side.deck > 0 ? root.side.deck : "−" + (root.side.fatigue + 1)
        }
    }
    Words {
        objectName: "mana"
        anchors.horizontalCenter: crystals.horizontalCenter
        y: 34
        size: Theme.buttonSize
        text: root.side.mana + " / " + root.side.crystals
    }
    Flow {
        id: crystals

        readonly property int count: Math.max(root.side.crystals, root.side.mana)

        x: 78
        y: 72
        width: 100

        Repeater {
            model: crystals.count

            Art {
                required property int index

                width: crystals.count > 10 ? 14 : 20
                source: Theme.art("duel/mana-" + (index < root.side.mana ? "full" : index < crystals.count - root.side.locked ? "spent" : "locked"))
            }
        }
    }
    FittedWords {
        x: crystals.x - 6
        y: 111
        width: crystals.width + 6
        color: Theme.rubric
        size: Theme.captionSize - 2
        //: Under the mana: so much of it is locked in the next turn. About 14 letters fit.
        text: qsTr("%n locked next", "", root.side.owed)
        visible: root.side.owed > 0
    }
}
