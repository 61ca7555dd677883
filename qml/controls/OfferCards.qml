pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Sefer.Play

// Things to choose from, of which a click takes one.
Flow {
    id: root

    // Of offerInfo.
    property alias offers: cards.model
    property int cardWidth: 330
    property int pictureSize: 110
    readonly property real tallest: Math.max(0, ...Array.from(children, card => card.implicitHeight))

    signal taken(string id)

    spacing: Theme.gap + 4

    // A choice is for good, so the second click of a double click must not make it.
    Timer {
        id: settling

        interval: 350
    }
    Repeater {
        id: cards

        onItemAdded: settling.restart()

        T.Button {
            id: card

            required property offerInfo modelData
            required property int index

            objectName: settling.running ? "" : "offer-" + index
            width: root.cardWidth
            height: root.tallest
            implicitHeight: body.y + body.height + 18
            hoverEnabled: true
            focusPolicy: Qt.TabFocus
            Accessible.name: modelData.tip.title
            onClicked: {
                if (!settling.running)
                    root.taken(modelData.id);
            }

            background: Rectangle {
                border.color: card.hovered ? Theme.company : Theme.rarities[card.modelData.rarity] ?? Theme.darkGold
                border.width: card.hovered ? 5 : 3
                color: card.hovered ? Theme.ivory : Theme.paleRarities[card.modelData.rarity] ?? Theme.well
                radius: 12
            }

            Art {
                anchors.horizontalCenter: parent.horizontalCenter
                y: 14
                width: root.pictureSize
                scale: card.hovered ? 1.08 : 1
                source: card.modelData.picture
            }
            TipBody {
                id: body

                x: 20
                y: root.pictureSize + 20
                width: parent.width - 40
                alignment: Text.AlignHCenter
                tip: card.modelData.tip
            }
        }
    }
}
