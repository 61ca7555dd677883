pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// Where the decks and the opponent of a duel are chosen.
PlayScreen {
    id: root

    readonly property DuelHall hall: game.hall
    readonly property var decks: Array.from(hall.decks)
    readonly property gameInfo info: Array.from(game.matches.games).find(one => one.key === "cards")
    readonly property var former: game.preferences.matchChoices("cards")
    // Each is a turns::Player.
    readonly property list<int> opponents: [0, 1, 2, 4]
    readonly property list<int> clocks: [0, 60, 90, 180]
    property int opponent: Math.max(0, Math.min(former.opponent ?? 1, 3))
    property int clock: Math.max(0, Math.min(former.clock ?? 0, 3))

    function remember(): void {
        game.preferences.setMatchChoices("cards", {
            "own": own.deck?.key ?? "",
            "other": other.deck?.key ?? "",
            "opponent": opponent,
            "clock": clock
        });
    }

    function begin(): void {
        remember();
        hall.begin([own.deck?.key ?? "", other.deck?.key ?? ""], [0, opponents[opponent]], clocks[clock]);
    }

    ready: carpet.ready

    Carpet {
        id: carpet
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 112 + root.spare / 2
        height: 642
        spacing: Theme.gap

        DeckChooser {
            id: own

            objectName: "ownDeck"
            width: 730
            height: parent.height
            decks: root.decks
            title: qsTr("Your deck")
            wanted: root.former.own ?? ""

            Row {
                spacing: 6

                Chip {
                    objectName: "newDeck"
                    height: 44
                    glyph: "plus"
                    size: Theme.labelSize
                    text: qsTr("New deck")
                    visible: root.hall.champions.length > 0
                    onClicked: champions.open()
                }
                Chip {
                    objectName: "editDeck"
                    height: 44
                    glyph: "quill"
                    size: Theme.labelSize
                    text: own.deck?.own ? qsTr("Change this deck") : qsTr("Change a copy")
                    visible: own.deck !== null
                    onClicked: {
                        root.remember();
                        root.game.builder.edit(own.deck.key);
                    }
                }
                Chip {
                    objectName: "deleteDeck"
                    height: 44
                    glyph: "bin"
                    size: Theme.labelSize
                    text: qsTr("Delete")
                    visible: own.deck?.own ?? false
                    onClicked: deleting.open()
                }
            }
            Tick {
                objectName: "autoMulligan"
                height: 44
                checked: root.game.preferences.autoMulligan
                text: qsTr("Settle my opening hand for me")
                onToggled: root.game.preferences.autoMulligan = checked
            }
        }
        DeckChooser {
            id: other

            objectName: "otherDeck"
            width: own.width
            height: parent.height
            decks: root.decks
            fallback: 1
            title: qsTr("Your opponent’s deck")
            wanted: root.former.other ?? ""

            OptionRow {
                objectName: "opponent"
                width: parent.width
                current: root.opponent
                //: The first is another person at the same screen, and the rest are the computer, from its weakest.
                options: [qsTr("A friend"), qsTr("Apprentice"), qsTr("Regular"), qsTr("Master")]
                text: qsTr("Opponent")
                onChosen: index => root.opponent = index
            }
            ClockRow {
                width: parent.width
                current: root.clock
                clocks: root.clocks
                text: qsTr("Time for a turn")
                onChosen: index => root.clock = index
            }
        }
    }
    HomeBar {
        game: root.game
        info: root.info
        onBegun: root.begin()
    }
    PageFrame {
        anchors.fill: parent
    }
    Heading {
        //: Over the words "Card duel".
        caption: qsTr("Champion against champion")
        title: root.info.title
    }
    Sheet {
        id: champions

        objectName: "championSheet"
        panelWidth: 1100
        title: qsTr("Whose deck is it?")

        buttons: GiltButton {
            text: qsTr("Cancel")
            onClicked: champions.close()
        }

        CardGrid {
            width: champions.bodyWidth
            height: Math.min(contentHeight, 520)
            cards: champions.visible ? Array.from(root.hall.champions) : []
            columns: 4
            onChosen: key => {
                root.remember();
                root.game.builder.create(key);
            }
        }
    }
    Question {
        id: deleting

        objectName: "deleteQuestion"
        agreement: qsTr("Delete")
        //: %1 is a deck's name.
        text: qsTr("“%1” will be gone for good.").arg(own.deck?.name ?? "")
        title: qsTr("Delete this deck?")
        onAgreed: root.hall.remove(own.deck.key)
    }
}
