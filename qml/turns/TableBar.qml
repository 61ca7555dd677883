import QtQuick
import Sefer.Play

// The bottom bar of every turn-based game. Its tools are the game's own buttons.
BottomBar {
    id: root

    required property Game game
    readonly property MatchTable table: game.table
    property alias tools: own.data

    signal resignationWanted

    gold: -1

    Row {
        id: leading

        x: 50
        y: root.middle - 38
        spacing: own.spacing

        BackButton {
            objectName: "leaveTable"
            onClicked: root.game.leaveTable()
        }
        SettingsButton {
            game: root.game
        }
        Row {
            id: own

            spacing: 30
        }
    }
    MoveButtons {
        anchors.horizontalCenter: parent.horizontalCenter
        y: leading.y
        table: root.table
        visible: root.table.live
        onResignationWanted: root.resignationWanted()
    }
    LinkBadge {
        x: root.width / 2 + 70
        y: leading.y
        width: pace.x - x - Theme.gap
        online: root.game.online
        visible: root.table.online
    }
    ReplayBar {
        x: leading.x + leading.width + 2 * Theme.padding
        y: leading.y
        width: pace.x - x - Theme.padding
        table: root.table
        visible: !root.table.live
    }
    Row {
        id: pace

        anchors.right: parent.right
        anchors.rightMargin: 50
        y: leading.y
        spacing: Theme.gap

        SpeedButtons {
            speed: root.table.queue.speed
            steps: [1, 2, 4]
            onChosen: speed => root.table.queue.speed = speed
        }
        GiltButton {
            objectName: "skip"
            //: Verb, under a small button: jump to the end of the animations.
            caption: qsTr("Skip")
            dimmed: !root.table.queue.busy
            glyph: "skip"
            onClicked: root.table.queue.skip()
        }
    }
}
