pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// The cards of the deck that is being built. A click takes one out.
ChoiceList {
    id: root

    required property DeckBuilder builder
    readonly property var entries: Array.from(builder.entries)
    property CardButton pointed
    // For a row that is about to go.
    property cardInfo none

    // It stays where it is scrolled to, since the model is never replaced.
    function fit(): void {
        while (rows.count < entries.length)
            rows.append({
                "row": rows.count
            });
        if (rows.count > entries.length)
            rows.remove(entries.length, rows.count - entries.length);
    }

    spacing: 2
    onEntriesChanged: fit()
    Component.onCompleted: fit()

    model: ListModel {
        id: rows
    }
    delegate: CardButton {
        id: entry

        required property int row

        objectName: "held-" + card.key
        width: root.rowWidth
        height: 30
        card: root.entries[row] ?? root.none
        //: For screen readers: a click takes one copy out of the deck. %1 is a card's name.
        Accessible.name: qsTr("Take out: %1").arg(card.name)
        onClicked: root.builder.remove(card.key)
        onHoveredChanged: root.pointed = successorOf(root.pointed)

        background: Rectangle {
            border.color: Theme.ink
            color: entry.card.copies > entry.card.allowed ? Theme.red : Qt.lighter(entry.card.colour, entry.hovered ? 1.25 : 1)
            radius: 6
        }

        Art {
            width: 30
            source: Theme.art("duel/cost")

            Words {
                anchors.centerIn: parent
                color: Theme.ivory
                size: Theme.nameSize
                text: entry.card.cost
            }
        }
        FittedWords {
            x: 38
            width: entry.width - 80
            height: entry.height
            color: Theme.ivory
            horizontalAlignment: Text.AlignLeft
            size: Theme.nameSize
            text: entry.card.name
        }
        Words {
            x: entry.width - width - 10
            height: entry.height
            color: Theme.paleGold
            size: Theme.nameSize
            text: "×" + entry.card.copies
        }
    }
}
