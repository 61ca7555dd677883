import QtQuick
import Sefer.Play

// One seat of a room, with what the player may do about it.
Rectangle {
    id: root

    required property OnlineDesk online
    required property int seat
    required property var chair
    // The finished ones.
    required property var decks
    readonly property roomInfo room: online.room
    readonly property bool own: room.seat === seat
    readonly property bool free: chair.player === 0 && chair.name === ""
    readonly property int deck: decks.findIndex(one => one.key === online.decks[seat])

    objectName: "chair-" + seat
    height: 84
    border.color: own ? Theme.red : Theme.wellEdge
    border.width: own ? 2.5 : 1.5
    color: Theme.well
    radius: 8

    Patron {
        id: patron

        x: 10
        y: 7
        width: 58
        opacity: root.free ? 0.3 : 1
        player: root.chair.player
        second: root.seat % 2 === 1
    }
    Column {
        anchors.verticalCenter: parent.verticalCenter
        x: 84
        width: tools.x - x - Theme.gap

        FittedWords {
            objectName: "occupant"
            width: parent.width
            horizontalAlignment: Text.AlignLeft
            size: Theme.buttonSize
            text: root.free ? qsTr("A free seat") : root.chair.name || patron.name
        }
        FittedWords {
            width: parent.width
            color: root.chair.ready ? Theme.good : Theme.rubric
            horizontalAlignment: Text.AlignLeft
            size: Theme.nameSize
            text: {
                if (root.chair.name === "" || (root.room.playing && root.chair.present))
                    return root.chair.side;
                return root.chair.side + " · " + (!root.chair.present ? qsTr("Not connected") : root.chair.ready ? qsTr("Ready") : qsTr("Not ready"));
            }
        }
    }
    Row {
        id: tools

        anchors.verticalCenter: parent.verticalCenter
        x: root.width - width - 14
        spacing: 6
        visible: !root.room.playing

        Chip {
            objectName: "deck"
            width: Math.min(implicitWidth, 260)
            height: 44
            glyph: "deck"
            text: root.decks[root.deck]?.name ?? qsTr("Choose a deck")
            visible: root.room.game === "cards" && root.decks.length > 0 && (root.own || (root.room.owned && root.chair.player !== 0))
            onClicked: root.online.chooseDeck(root.seat, root.decks[(root.deck + 1) % root.decks.length].key)
        }
        Chip {
            objectName: "computer"
            height: 44
            //: On a small button, which makes the computer in a seat the next stronger one.
            text: root.chair.player === 0 ? qsTr("Seat the computer") : root.chair.player === 4 ? qsTr("Free the seat") : qsTr("Stronger")
            visible: root.room.owned && !root.chair.present
            onClicked: root.online.fill(root.seat, (root.chair.player + 1) % 5)
        }
        Chip {
            objectName: "sit"
            height: 44
            text: root.own ? qsTr("Only watch") : qsTr("Sit here")
            visible: root.own || root.free
            onClicked: root.online.sit(root.own ? -1 : root.seat)
        }
    }
}
