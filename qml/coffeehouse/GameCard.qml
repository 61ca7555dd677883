import QtQuick
import Sefer.Play

// One of the coffeehouse's games, and the ways into it.
Panel {
    id: root

    required property Game game
    required property string gameId
    required property string blurb
    property alias position: picture.position
    property alias throne: picture.throne
    property alias trails: picture.trails
    property bool takesFocus
    readonly property gameInfo info: Array.from(game.matches.games).find(one => one.key === gameId)

    signal sheetWanted(string file, var properties)

    objectName: gameId
    width: 730
    height: 430

    Item {
        id: frame

        x: Theme.padding + 6
        y: Theme.padding + 4
        width: 330
        height: root.height - 2 * y - 6

        Board {
            id: picture

            anchors.centerIn: parent
            position: ""
            room: Qt.size(frame.width, frame.height)
        }
    }
    Column {
        id: words

        x: frame.x + frame.width + 20
        y: 24
        width: root.width - x - Theme.padding - 6

        FittedWords {
            width: parent.width
            size: Theme.titleSize
            text: root.info.title
        }
        Prose {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            size: Theme.nameSize + 1
            text: root.blurb
        }
    }
    Column {
        anchors.bottom: frame.bottom
        x: words.x
        width: words.width

        GiltButton {
            objectName: "resume"
            width: parent.width
            focus: root.takesFocus && root.info.saved
            highlighted: true
            //: Verb, on a button: go on with a saved match.
            text: qsTr("Resume")
            visible: root.info.saved
            onClicked: root.game.matches.resume(root.gameId)
        }
        GiltButton {
            objectName: "newMatch"
            width: parent.width
            focus: root.takesFocus && !root.info.saved
            highlighted: !root.info.saved
            text: qsTr("New match")
            onClicked: root.sheetWanted("MatchSheet.qml", {
                "game": root.game,
                "info": root.info
            })
        }
        Row {
            GiltButton {
                objectName: "rules"
                width: words.width - (last.visible ? last.width : 0)
                glyph: "book"
                //: Noun, on a button: how the game is played.
                text: qsTr("Rules")
                onClicked: root.sheetWanted("RulesSheet.qml", {
                    "gameId": root.gameId,
                    "title": root.info.title
                })
            }
            GiltButton {
                id: last

                objectName: "lastMatch"
                width: words.width * 0.54
                //: Button: watch the match that ended last; about 10 letters fit.
                text: qsTr("Last match")
                visible: root.info.finished
                onClicked: root.game.matches.watchLast(root.gameId)
            }
        }
    }
}
