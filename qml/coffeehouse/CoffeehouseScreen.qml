import QtQuick

// Where a board game is chosen.
PlayScreen {
    id: root

    ready: room.ready

    Room {
        id: room
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - Theme.barHeight - height - 8 - root.spare / 3
        spacing: 24

        GameCard {
            blurb: qsTr("A king and his eight guards are besieged by sixteen. Bring him to the edge, or shut him in.")
            game: root.game
            gameId: "fitchneil"
            position: "a.aaa.a/...d.../a..d..a/addkdda/a..d..a/...d.../a.aaa.a"
            takesFocus: true
            throne: "d4"
            onSheetWanted: (file, properties) => sheet.open(file, properties)
        }
        GameCard {
            blurb: qsTr("Two knights leap, and no square serves twice. The last that can still move wins.")
            game: root.game
            gameId: "tron"
            position: "....x./....../...x../....../....2./..1.../x...../....../.x...."
            trails: ({
                    "b1": "1",
                    "a3": "1",
                    "e9": "2",
                    "d7": "2"
                })
            onSheetWanted: (file, properties) => sheet.open(file, properties)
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
                onClicked: root.game.goToTitle()
            }
            SettingsButton {
                game: root.game
            }
        }
        Prose {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 12
            width: 1000
            height: 100
            color: Theme.paleGold
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("Play a friend, or one of the house. Every move is saved, so you can leave at any time.")
        }
    }
    PageFrame {
        anchors.fill: parent
    }
    Heading {
        //: Over the coffeehouse's name.
        caption: qsTr("Board games")
        title: qsTr("Coffeehouse")
    }
    LazySheet {
        id: sheet
    }
}
