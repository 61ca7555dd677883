import QtQuick
import Sefer.Play

// A match of either board game, live or as a replay.
PlayScreen {
    id: root

    readonly property MatchTable table: game.table
    readonly property list<url> emblems: table.gameId === "tron" ? [Theme.art("pieces/knight-1"), Theme.art("pieces/knight-2")] : [Theme.art("pieces/attacker"), Theme.art("pieces/king")]
    // The one person sits at the bottom, unless the board is turned.
    readonly property int nearSeat: (table.seats[0].player !== 0 && table.seats[1].player === 0) !== table.turned ? 1 : 0
    readonly property real sideWidth: 372

    covered: resigning.visible || ((rules.item as Sheet)?.visible ?? false)
    ready: room.ready

    Room {
        id: room
    }
    Rectangle {
        anchors.fill: parent
        color: Theme.dimmer
        opacity: 0.55
    }
    TableBar {
        game: root.game
        onResignationWanted: resigning.open()

        tools: [
            GiltButton {
                objectName: "rules"
                //: Noun, under a small button: how the game is played.
                caption: qsTr("Rules")
                glyph: "book"
                onClicked: rules.open("RulesSheet.qml", {
                    "gameId": root.table.gameId,
                    "title": root.table.title
                })
            },
            GiltButton {
                objectName: "turnBoard"
                //: Verb, under a small button: see the board from the other side.
                caption: qsTr("Turn")
                glyph: "turn-board"
                onClicked: root.table.turned = !root.table.turned
            }
        ]
    }
    Item {
        id: area

        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.frameWidth + 12 + Math.max(0, root.spare - 120) / 2
        width: Math.min(root.width - 2 * Theme.frameWidth - 32, height + 2 * root.sideWidth + 80)
        height: root.height - Theme.barHeight - y - 12 - Math.max(0, root.spare - 120) / 2

        SeatCard {
            width: root.sideWidth
            emblem: root.emblems[seat]
            seat: 1 - root.nearSeat
            table: root.table
        }
        StatusPanel {
            anchors.verticalCenter: parent.verticalCenter
            width: root.sideWidth
            height: over ? 366 : 240
            aim: {
                if (table.gameId === "fitchneil")
                    return acting === 0 ? qsTr("Surround the king before he reaches the edge.") : qsTr("Lead the king to any edge of the board.");
                if (table.awaitsPerson && table.picker.anchor === "")
                    return qsTr("Choose where your knight starts.");
                return qsTr("Leave the other knight nowhere to leap.");
            }
            game: root.game
        }
        SeatCard {
            anchors.bottom: parent.bottom
            width: root.sideWidth
            emblem: root.emblems[seat]
            seat: root.nearSeat
            table: root.table
        }
        LiveBoard {
            anchors.centerIn: parent
            flipped: root.table.gameId === "tron" ? root.nearSeat === 1 : root.table.turned
            room: Qt.size(area.width - 2 * root.sideWidth - 24, area.height)
            table: root.table
        }
        HistoryPanel {
            anchors.right: parent.right
            width: root.sideWidth
            height: parent.height
            emblems: root.emblems
            table: root.table
        }
    }
    PageFrame {
        anchors.fill: parent
    }
    LazySheet {
        id: rules
    }
    ResignQuestion {
        id: resigning

        table: root.table
    }
}
