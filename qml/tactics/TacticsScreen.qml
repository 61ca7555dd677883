import QtQuick
import Sefer.Play

// A match of tactics, live or as a replay.
PlayScreen {
    id: root

    readonly property MatchTable table: game.table
    readonly property TacticsDesk desk: game.tactics
    readonly property bool over: table.verdict !== "" && !table.queue.busy
    readonly property real sideWidth: 350

    function showRecap(): void {
        sheet.open("RecapSheet.qml", {
            "desk": desk
        });
    }

    covered: resigning.visible || briefing.visible || ((sheet.item as Sheet)?.visible ?? false)

    Binding {
        target: root.table.queue
        property: "durations"
        restoreMode: Binding.RestoreNone
        value: ({
                "marched": 380,
                "pushed": 180,
                "attacked": 360,
                "ordered": 480,
                "waited": 500,
                "struck": 440,
                "fell": 420,
                "summoned": 300,
                "held": 420
            })
    }
    Binding {
        target: root.table.queue
        property: "rest"
        restoreMode: Binding.RestoreNone
        value: root.table.live ? 60 : 200
    }
    Connections {
        function onHandedOver(): void {
            root.showRecap();
        }

        target: root.desk
    }
    Rectangle {
        anchors.fill: parent
        color: Theme.navy
    }
    TableBar {
        game: root.game
        onResignationWanted: resigning.open()

        tools: [
            GiltButton {
                objectName: "briefing"
                //: Noun, under a small button: what must be done to win.
                caption: qsTr("Aims")
                glyph: "book"
                onClicked: briefing.open()
            },
            GiltButton {
                objectName: "recap"
                //: Noun, under a small button: what has happened since the player's last turn.
                caption: qsTr("Recap")
                glyph: "scroll"
                visible: root.table.live
                onClicked: root.showRecap()
            }
        ]
    }
    MapView {
        id: map

        x: Theme.frameWidth - 4
        y: strip.y + strip.height
        width: column.x - x - 6
        height: root.height - Theme.barHeight - y
        desk: root.desk
    }
    SideStrip {
        id: strip

        x: Theme.frameWidth + 8
        y: Theme.frameWidth + 4
        width: column.x - x - Theme.gap
        desk: root.desk
        ownSeat: root.table.online ? root.table.viewer : -1
        secondsLeft: root.table.secondsLeft
    }
    Item {
        id: column

        x: root.width - Theme.frameWidth - width - 6
        y: Theme.frameWidth + 8
        width: root.sideWidth
        height: root.height - Theme.barHeight - y - 4

        MinimapPanel {
            id: minimap

            width: parent.width
            height: 176 + root.spare / 2
            field: map.field
        }
        SoldierCard {
            anchors.top: minimap.bottom
            anchors.bottom: commands.top
            width: parent.width
            desk: root.desk
            visible: root.table.live && !root.over
        }
        TurnButtons {
            id: commands

            anchors.bottom: parent.bottom
            width: parent.width
            desk: root.desk
            visible: root.table.live && !root.over
        }
        HistoryPanel {
            anchors.top: minimap.bottom
            anchors.bottom: root.over ? result.top : parent.bottom
            width: parent.width
            table: root.table
            visible: !root.table.live || root.over
        }
        StatusPanel {
            id: result

            anchors.bottom: parent.bottom
            width: parent.width
            height: 340
            game: root.game
            visible: root.over
        }
    }
    PageFrame {
        anchors.fill: parent
    }
    LazySheet {
        id: sheet
    }
    Question {
        id: briefing

        objectName: "briefingSheet"
        text: root.desk.briefing
        title: root.desk.title
    }
    ResignQuestion {
        id: resigning

        table: root.table
        text: root.table.online ? qsTr("This cannot be taken back.")
            //: %1 is the side that gives up, such as "Turquoise".
            : qsTr("Resigning: %1. Its units leave the map. This cannot be taken back. To go on another day, just leave: the match is kept.").arg(root.table.seats[root.table.viewer]?.name ?? "")
    }
}
