pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// One side's deck: a list to choose from, beside the chosen one's champion and curve.
Panel {
    id: root

    required property var decks
    required property string title
    property string wanted
    // Taken when the wanted deck is not there.
    property int fallback
    readonly property var deck: decks.find(one => one.key === wanted) ?? decks[Math.min(fallback, decks.length - 1)] ?? null
    property cardInfo none
    default property alias footer: foot.data

    FittedWords {
        x: Theme.padding
        y: 14
        width: root.width - 2 * x
        size: Theme.goldSize
        text: root.title
    }
    ChoiceList {
        id: list

        x: Theme.padding
        y: 66
        width: root.width - 330
        height: foot.y - y - Theme.gap
        model: root.decks

        delegate: ChoiceRow {
            required property deckInfo modelData

            objectName: "deck-" + modelData.key
            width: list.rowWidth
            detail: modelData.fault || modelData.champion.name
            glyph: modelData.fault ? "warning" : modelData.own ? "quill" : ""
            highlighted: root.deck?.key === modelData.key
            text: modelData.name
            onClicked: root.wanted = modelData.key
        }
    }
    Column {
        x: root.width - width - Theme.padding
        y: 60
        visible: root.deck !== null

        CardPicture {
            width: 256
            card: root.deck?.champion ?? root.none
            form: CardView.Large
        }
        CurveChart {
            width: 256
            height: 96
            curve: Array.from(root.deck?.curve ?? [])
        }
    }
    Column {
        id: foot

        x: Theme.padding
        y: root.height - height - Theme.padding - 4
        width: root.width - 2 * x
        spacing: 6
    }
}
