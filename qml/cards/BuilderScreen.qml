pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// Where a player builds a deck.
PlayScreen {
    id: root

    readonly property DeckBuilder builder: game.builder

    ready: carpet.ready

    Carpet {
        id: carpet
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 30 + root.spare / 2
        height: 724

        Panel {
            width: 1150
            height: parent.height

            Row {
                x: Theme.padding
                y: 26
                spacing: 6

                Repeater {
                    model: 8

                    Chip {
                        required property int index

                        objectName: "cost-" + index
                        width: 66
                        height: 44
                        highlighted: root.builder.cost === index
                        picture: Theme.art("duel/mana-full")
                        size: Theme.labelSize
                        text: index + (index === 7 ? "+" : "")
                        onClicked: root.builder.cost = highlighted ? -1 : index
                    }
                }
            }
            Entry {
                objectName: "search"
                x: parent.width - width - Theme.padding
                y: 26
                width: 380
                height: 44
                name: qsTr("Find a card")
                placeholder: name
                onTextChanged: root.builder.search = text
            }
            CardGrid {
                id: grid

                x: Theme.padding
                y: 80
                width: parent.width - 2 * x
                height: 2 * cellHeight
                cards: Array.from(root.builder.offered)
                columns: 5
                interactive: false
                onChosen: key => root.builder.add(key)

                WheelHandler {
                    onWheel: wheel => root.builder.page -= Math.sign(wheel.angleDelta.y)
                }
            }
            Words {
                anchors.centerIn: parent
                color: Theme.empty
                text: qsTr("No card matches.")
                visible: grid.count === 0
            }
        }
        Panel {
            width: 390
            height: parent.height

            NameField {
                objectName: "deckName"
                x: Theme.padding
                y: 26
                width: parent.width - 2 * x
                entry.height: 44
                text: root.builder.deck.name
                entry.onFinished: root.builder.rename(text)
            }
            DeckList {
                id: held

                x: Theme.padding
                y: 80
                width: parent.width - 2 * x
                height: curve.y - y - 4
                builder: root.builder
            }
            Prose {
                anchors.centerIn: held
                width: held.width
                color: Theme.empty
                horizontalAlignment: Text.AlignHCenter
                text: qsTr("Click a card to add it. Every change is saved at once.")
                visible: held.count === 0
            }
            CurveChart {
                id: curve

                x: Theme.padding
                y: parent.height - height - Theme.padding
                width: parent.width - 2 * x
                curve: Array.from(root.builder.deck.curve)
            }
        }
    }
    BottomBar {
        id: bar

        gold: -1

        Row {
            x: 50
            y: bar.middle - 38
            spacing: 30

            BackButton {
                objectName: "toHall"
                onClicked: {
                    forceActiveFocus(); // which finishes a name that is being typed
                    root.game.preferences.setMatchChoices("cards", Object.assign(root.game.preferences.matchChoices("cards"), root.builder.kept ? {
                        "own": root.builder.deck.key
                    } : {}));
                    root.game.goToHall();
                }
            }
            SettingsButton {
                game: root.game
            }
        }
        Row {
            x: bar.width / 2 - 195 - width / 2
            y: bar.middle - 38
            spacing: 20

            GiltButton {
                objectName: "previousPage"
                //: Under a small button: the page before this one.
                caption: qsTr("Previous")
                dimmed: root.builder.page === 0
                glyph: "left"
                onClicked: --root.builder.page
            }
            Words {
                height: Theme.buttonHeight
                color: Theme.ivory
                size: Theme.buttonSize
                text: root.builder.page + 1 + " / " + root.builder.pages
            }
            GiltButton {
                objectName: "nextPage"
                //: Under a small button: the page after this one.
                caption: qsTr("Next")
                dimmed: root.builder.page === root.builder.pages - 1
                focus: true
                glyph: "right"
                onClicked: ++root.builder.page
            }
        }
        Words {
            objectName: "deckSize"
            x: bar.width / 2 + 575 - width / 2
            y: bar.middle - 34
            height: Theme.buttonHeight
            color: root.builder.deck.fault ? Theme.ivory : Theme.focus
            size: Theme.titleSize
            //: Both are numbers.
            text: qsTr("%1 of %2 cards").arg(root.builder.size).arg(root.builder.fullSize)
        }
    }
    PageFrame {
        anchors.fill: parent
    }
    CardInspector {
        button: grid.pointed ?? held.pointed
        wordsOnly: grid.pointed !== null
    }
}
