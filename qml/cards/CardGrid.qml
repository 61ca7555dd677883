pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Sefer.Play

// Cards to choose from. One that a deck holds shows how many.
GridView {
    id: root

    required property var cards
    required property int columns
    property CardButton pointed
    // For a row that is about to go.
    property cardInfo none

    signal chosen(string key)

    boundsBehavior: Flickable.StopAtBounds
    cellHeight: 1.4 * cellWidth
    cellWidth: Math.floor(width / columns)
    clip: true
    currentIndex: -1
    // By their number, so that a change to the deck leaves the items, and the focus, as they are.
    model: cards.length
    T.ScrollBar.vertical: Scroller {}

    delegate: CardButton {
        id: choice

        required property int index

        objectName: "choose-" + card.key
        width: root.cellWidth
        height: root.cellHeight
        card: root.cards[index] ?? root.none
        onClicked: root.chosen(card.key)
        onHoveredChanged: root.pointed = successorOf(root.pointed)

        CardPicture {
            y: choice.hovered && !choice.down ? -2 : 2
            width: choice.width - 3
            card: choice.card
            opacity: choice.card.allowed > 0 && choice.card.copies >= choice.card.allowed ? 0.6 : 1
        }
        Rectangle {
            x: choice.width - width - 6
            y: 6
            width: 58
            height: 32
            border.color: Theme.gold
            border.width: 2
            color: Theme.navy
            radius: 16
            visible: choice.card.copies > 0

            FittedWords {
                anchors.fill: parent
                color: Theme.ivory
                text: choice.card.copies + "/" + choice.card.allowed
            }
        }
    }
}
