import QtQuick
import Sefer.Play

// The bottom bar of the screen on which a game's next match is set up.
BottomBar {
    id: root

    required property Game game
    required property gameInfo info

    signal begun

    gold: -1

    Row {
        x: 50
        y: root.middle - 38
        spacing: 30

        BackButton {
            objectName: "toTitle"
            onClicked: root.game.goToTitle()
        }
        SettingsButton {
            game: root.game
        }
    }
    Row {
        anchors.right: parent.right
        anchors.rightMargin: 50
        y: root.middle - 34
        spacing: Theme.gap

        GiltButton {
            objectName: "lastMatch"
            //: Button: watch the match that ended last; about 10 letters fit.
            text: qsTr("Last match")
            visible: root.info.finished
            onClicked: root.game.matches.watchLast(root.info.key)
        }
        GiltButton {
            objectName: "resume"
            glyph: "hourglass"
            //: Verb, on a button: go on with a saved match.
            text: qsTr("Resume")
            visible: root.info.saved
            onClicked: root.game.matches.resume(root.info.key)
        }
        GiltButton {
            id: start

            objectName: "begin"
            width: 280
            focus: true
            highlighted: true
            text: qsTr("Begin")
            onClicked: {
                forceActiveFocus(); // which finishes a number that is being typed
                if (root.info.saved)
                    replacing.open();
                else
                    root.begun();
            }

            Verb {
                action: Bindings.War
                text: start.text
                onTriggered: start.clicked()
            }
        }
    }
    ReplaceQuestion {
        id: replacing

        parent: root.parent
        onAgreed: root.begun()
    }
}
