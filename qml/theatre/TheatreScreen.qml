pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// A replay, or the sandbox.
PlayScreen {
    id: root

    readonly property Theatre theatre: game.theatre
    readonly property bool preparing: theatre.phase === BattleView.Preparing
    readonly property bool decided: theatre.phase === BattleView.Decided

    ready: arena.ready

    Verb {
        action: Bindings.Cancel
        //: Go back to the previous screen; keep it short.
        text: qsTr("Back")
        onTriggered: root.game.leaveTheatre()
    }
    Arena {
        id: arena

        anchors.fill: parent
        backdrop: root.theatre.backdrop
        battle: root.theatre
        board: camera.board
        field.mostStops: camera.zoom > 1 ? 0 : 80
    }
    Camera {
        id: camera

        x: arena.home.x
        y: arena.home.y
        width: arena.home.width
        height: arena.home.height
        most: Math.max(root.theatre.cells.width / 8, 2)
    }
    ZoomButtons {
        x: root.width - width - 36
        y: 176
        farthest: camera.zoom <= 1
        gestures: camera
        nearest: camera.zoom >= camera.most
    }
    BottomBar {
        id: bar

        gold: -1

        Row {
            id: tools

            x: 50
            y: bar.middle - 38
            spacing: 22

            GiltButton {
                objectName: "leaveTheatre"
                caption: qsTr("Back")
                glyph: "back"
                onClicked: root.game.leaveTheatre()
            }
            SettingsButton {
                game: root.game
            }
            GiltButton {
                objectName: "armies"
                //: Under a small button.
                caption: qsTr("Armies")
                glyph: "armies"
                visible: root.theatre.sandbox
                onClicked: {
                    root.game.sandbox.prepare();
                    armies.open();
                }
            }
            GiltButton {
                objectName: "toReport"
                //: Noun, under a small button: open the battle report.
                caption: qsTr("Report")
                enabled: root.decided
                glyph: "quill"
                onClicked: report.open()
            }
            GiltButton {
                objectName: "rewind"
                //: Verb, under a small button: go back to the battle's start.
                caption: qsTr("Rewind")
                enabled: !root.preparing
                glyph: "rewind"
                onClicked: root.theatre.seek(0)
            }
        }
        // Higher than the buttons, so that the keyboard steps up to it and past it sideways.
        SeekBar {
            id: seek

            x: tools.x + tools.width + Theme.padding
            y: 12
            width: pace.x - x - Theme.padding
            theatre: root.theatre
            visible: !root.preparing
        }
        Prose {
            objectName: "verdict"
            x: tools.x + tools.width + Theme.padding
            y: root.preparing ? 12 : 50
            width: pace.x - x - Theme.padding
            height: root.preparing ? 100 : 62
            color: root.theatre.mismatch ? Theme.saffron : Theme.paleGold
            horizontalAlignment: Text.AlignHCenter
            size: root.theatre.mismatch ? Theme.nameSize : root.decided ? Theme.goldSize : Theme.labelSize
            text: {
                if (root.preparing)
                    return qsTr("Choose both armies, and watch. Nothing here changes your campaign.");
                if (!root.decided)
                    return "";
                //: The company is the player's side, and the horde the enemy's.
                return root.theatre.mismatch || (root.theatre.won ? qsTr("The company wins") : qsTr("The horde wins"));
            }
        }
        PaceButtons {
            id: pace

            anchors.right: parent.right
            anchors.rightMargin: 40
            y: bar.middle - 38
            battle: root.theatre
            takesFocus: !seek.held
            visible: !root.preparing
        }
        WarButton {
            anchors.right: parent.right
            anchors.rightMargin: 50
            y: bar.middle - 38
            focus: root.preparing
            visible: root.preparing
            onClicked: root.theatre.start()
        }
    }
    PageFrame {
        anchors.fill: parent
    }
    Heading {
        //: Heading: the mode in which the player sets up any two armies.
        caption: root.theatre.sandbox ? qsTr("Sandbox")
            //: Noun, as a heading: a recorded battle.
            : qsTr("Replay")
        title: root.theatre.title
    }
    ReportSheet {
        id: report

        battle: root.theatre
        replays: root.game.replays
    }
    ArmiesSheet {
        id: armies

        sandbox: root.game.sandbox
        onUnitWanted: side => picker.pickFor(side)
    }
    UnitPicker {
        id: picker

        sandbox: root.game.sandbox
    }
}
