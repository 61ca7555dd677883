import QtQuick
import Sefer.Play

// Why the battle went as it did.
Sheet {
    id: root

    required property BattleView battle
    required property ReplayShelf replays
    property bool mayRetry
    property bool mayWatch

    signal retryWanted

    objectName: "report"
    title: qsTr("Battle report")
    panelWidth: 1280

    buttons: [
        GiltButton {
            objectName: "retry"
            glyph: "swords"
            text: qsTr("Fight again")
            visible: root.mayRetry
            onClicked: {
                root.close();
                root.retryWanted();
            }
        },
        GiltButton {
            objectName: "watch"
            glyph: "replay"
            //: Button: watch this battle's replay.
            text: qsTr("Watch")
            visible: root.mayWatch
            onClicked: root.replays.watch(root.battle)
        },
        GiltButton {
            objectName: "saveReplay"
            glyph: "save"
            text: qsTr("Save the replay")
            onClicked: root.replays.save(root.battle)
        },
        GiltButton {
            objectName: "copyCode"
            glyph: "copy"
            //: Button: copy a text from which a friend can replay this battle.
            text: qsTr("Copy its code")
            onClicked: root.replays.copyCode(root.battle)
        },
        GiltButton {
            objectName: "closeReport"
            focus: true
            text: qsTr("Close")
            onClicked: root.close()
        }
    ]

    HealthChart {
        width: root.bodyWidth
        height: 190
        density: Theme.densityOf(parent)
        playback: root.visible ? root.battle.playback : null
        Accessible.role: Accessible.Chart
        Accessible.name: legend.text

        Words {
            id: legend

            x: 64
            y: 134
            color: Theme.empty
            font.italic: true
            size: Theme.captionSize
            text: qsTr("Each army’s health. A circle marks a fallen pawn, and a diamond a fallen enemy.")
        }
    }
    Row {
        spacing: Theme.padding

        ReportTable {
            objectName: "company"
            width: (root.bodyWidth - Theme.padding) / 2
            ink: Theme.company
            rows: root.visible ? root.battle.deedsOf(0) : []
            //: The player's band of soldiers.
            title: qsTr("Your company")
        }
        ReportTable {
            objectName: "horde"
            width: (root.bodyWidth - Theme.padding) / 2
            ink: Theme.horde
            rows: root.visible ? root.battle.deedsOf(1) : []
            //: The enemy army.
            title: qsTr("The horde")
        }
    }
}
