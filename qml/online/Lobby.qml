pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// A server's public rooms, beside the terms of a new one.
Row {
    id: root

    required property OnlineDesk online
    required property var games
    readonly property list<int> clocks: [0, 30, 90, 180]
    readonly property string game: games[gameIndex].key
    readonly property var maps: visible ? Array.from(online.mapsOf(game)) : []
    readonly property string map: maps[mapIndex]?.key ?? ""
    property int gameIndex
    property int mapIndex
    property int clock

    spacing: Theme.gap

    Timer {
        interval: 4000
        repeat: true
        running: root.visible && root.online.state === OnlineDesk.Online
        triggeredOnStart: true
        onTriggered: root.online.refresh()
    }
    Panel {
        width: 730
        height: root.height

        FittedWords {
            x: Theme.padding
            y: 14
            width: parent.width - 2 * x
            size: Theme.goldSize
            text: qsTr("Rooms")
        }
        ChoiceList {
            id: list

            readonly property var rooms: Array.from(root.online.rooms)

            x: Theme.padding
            y: 66
            width: parent.width - 2 * x
            height: byCode.y - y - Theme.gap
            // By their number, so that a refresh leaves the list where it is.
            model: rooms.length

            delegate: Row {
                id: row

                required property int index
                readonly property var room: list.rooms[index] ?? ({})

                spacing: 6

                ChoiceRow {
                    objectName: "room-" + row.index
                    width: list.rowWidth - watch.width - 6
                    detail: row.room.detail ?? ""
                    glyph: row.room.open ? "person" : "hourglass"
                    text: row.room.title ?? ""
                    onClicked: root.online.join(row.room.code, false)
                }
                Chip {
                    id: watch

                    objectName: "watch-" + row.index
                    anchors.verticalCenter: parent.verticalCenter
                    height: 44
                    //: Verb, on a small button: join a room without a seat.
                    text: qsTr("Watch")
                    onClicked: root.online.join(row.room.code, true)
                }
            }
        }
        Prose {
            anchors.centerIn: list
            width: list.width
            color: Theme.empty
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("No public room is open. Open one, or try a quick match.")
            visible: list.count === 0
        }
        Row {
            id: byCode

            x: Theme.padding
            y: parent.height - height - Theme.padding - 4
            spacing: 6

            Entry {
                id: code

                objectName: "code"
                width: list.width - joining.width - 6
                name: qsTr("A private room’s code, or an invitation")
                placeholder: name
                onAccepted: joining.clicked()
            }
            Chip {
                id: joining

                objectName: "join"
                height: code.height
                size: Theme.labelSize
                //: Verb, on a button: enter a room.
                text: qsTr("Join")
                onClicked: root.online.join(code.text, false)
            }
        }
    }
    Panel {
        width: 730
        height: root.height

        FittedWords {
            x: Theme.padding
            y: 14
            width: parent.width - 2 * x
            size: Theme.goldSize
            text: qsTr("A new match")
        }
        Column {
            id: terms

            x: Theme.padding
            y: 66
            width: parent.width - 2 * x
            spacing: Theme.gap

            OptionRow {
                objectName: "game"
                width: optionsWidth
                current: root.gameIndex
                name: qsTr("Game")
                options: root.games.map(one => one.title)
                scale: Math.min(1, terms.width / width)
                transformOrigin: Item.Left
                onChosen: index => {
                    root.gameIndex = index;
                    root.mapIndex = 0;
                }
            }
            ChoiceList {
                id: mapList

                width: parent.width
                height: 310
                model: root.maps
                spacing: 4

                delegate: ChoiceRow {
                    required property int index
                    required property mapChoice modelData

                    objectName: "map-" + modelData.key
                    width: mapList.rowWidth
                    height: 44
                    highlighted: index === root.mapIndex
                    text: modelData.name
                    onClicked: root.mapIndex = index
                }

                Art {
                    parent: mapList
                    anchors.centerIn: parent
                    width: 160
                    name: root.game === "cards" ? "cards" : "coffee"
                    visible: mapList.count === 0
                }
            }
            ClockRow {
                width: parent.width
                current: root.clock
                clocks: root.clocks
                text: qsTr("Time for a turn")
                onChosen: index => root.clock = index
            }
            Tick {
                id: hidden

                objectName: "private"
                checked: root.online.hosting
                text: qsTr("Private: only by its invitation")
            }
            Row {
                spacing: Theme.gap

                GiltButton {
                    objectName: "quick"
                    width: (terms.width - Theme.gap) / 2
                    glyph: "dice"
                    text: qsTr("Quick match")
                    onClicked: root.online.matchQuickly(root.game, root.map)
                }
                GiltButton {
                    objectName: "create"
                    width: (terms.width - Theme.gap) / 2
                    highlighted: true
                    text: qsTr("Open a room")
                    onClicked: root.online.create(root.game, root.map, !hidden.checked, root.clocks[root.clock])
                }
            }
        }
    }
}
