import QtQuick
import Sefer.Play

// Connecting, a server's rooms, and the room that the player is in.
PlayScreen {
    id: root

    readonly property OnlineDesk online: game.online
    readonly property bool inRoom: online.admitted && online.room.code !== ""

    ready: scene.ready

    Room {
        id: scene
    }
    Item {
        y: 112 + root.spare / 2
        width: root.width
        height: 642

        DoorPanel {
            anchors.centerIn: parent
            online: root.online
            visible: !root.online.admitted
        }
        Lobby {
            anchors.horizontalCenter: parent.horizontalCenter
            height: parent.height
            games: Array.from(root.game.matches.games)
            online: root.online
            visible: root.online.admitted && !root.inRoom
        }
        RoomPanel {
            anchors.horizontalCenter: parent.horizontalCenter
            height: parent.height
            hall: root.game.hall
            online: root.online
            visible: root.inRoom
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
                objectName: "toTitle"
                onClicked: root.online.hosting ? closing.open() : root.game.goToTitle()
            }
            SettingsButton {
                game: root.game
            }
            LinkBadge {
                width: 440
                online: root.online
            }
        }
        Row {
            anchors.right: parent.right
            anchors.rightMargin: 50
            y: bar.middle - 34
            spacing: Theme.gap

            GiltButton {
                objectName: "hangUp"
                text: root.online.hosting ? qsTr("Stop hosting") : qsTr("Disconnect")
                visible: root.online.admitted && !root.inRoom
                onClicked: root.online.hangUp()
            }
            GiltButton {
                objectName: "lastMatch"
                //: Button: watch the match that ended last; about 10 letters fit.
                text: qsTr("Last match")
                visible: root.inRoom && root.online.room.finished
                onClicked: root.online.returnToMatch()
            }
            GiltButton {
                objectName: "leaveRoom"
                text: qsTr("Leave the room")
                visible: root.inRoom
                onClicked: root.online.room.playing && root.online.room.seat >= 0 ? leaving.open() : root.online.leave()
            }
            GiltButton {
                id: readiness

                objectName: "ready"
                width: 300
                highlighted: !root.online.room.ready
                text: root.online.room.playing ? qsTr("To the table") : root.online.room.ready ? qsTr("Not ready") : qsTr("Ready")
                visible: root.inRoom && (root.online.room.playing || root.online.room.seat >= 0)
                onClicked: root.online.room.playing ? root.online.returnToMatch() : root.online.setReady(!root.online.room.ready)

                Verb {
                    action: Bindings.War
                    text: readiness.text
                    onTriggered: readiness.clicked()
                }
            }
        }
    }
    PageFrame {
        anchors.fill: parent
    }
    Heading {
        //: Over the word "Online".
        caption: qsTr("With friends far away")
        title: qsTr("Online")
    }
    Question {
        id: closing

        objectName: "hostingQuestion"
        agreement: qsTr("Stop hosting")
        text: qsTr("Your guests lose their connection. Unfinished matches are kept, and go on when you host again.")
        title: qsTr("Stop hosting?")
        onAgreed: root.game.goToTitle()
    }
    Question {
        id: leaving

        objectName: "leavingQuestion"
        //: Verb, on a button: give the match up.
        agreement: qsTr("Resign")
        text: qsTr("Leaving the room gives up your match. To keep your seat, go back to the title instead; the clock runs on.")
        title: qsTr("Resign this match?")
        onAgreed: root.online.leave()
    }
}
