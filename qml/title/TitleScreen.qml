pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

PlayScreen {
    id: root

    readonly property bool hasProfiles: game.shelf.profiles.length > 0

    function show(file: string): void {
        sheet.open(file, {
            "game": game
        });
    }

    Backdrop {
        id: scene

        readonly property real zoom: Math.max(1, width / pictureSize.width, height / pictureSize.height)

        anchors.fill: parent
        awaited: true
        centred: true
        density: Theme.scale
        layered: false
        pictureSize: Qt.size(2400, 1200)
        source: Theme.art("scenes/title")
    }
    Repeater {
        model: root.game.heroes

        Figure {
            required property int index
            required property figureLook modelData

            x: root.width / 2 - 345 - 155 * index - width / 2
            y: root.height / 2 + (330 + 28 * (index % 2)) * scene.zoom - height
            z: index % 2
            width: 260
            height: 300
            look: modelData
            zoom: 1.05
        }
    }
    Repeater {
        model: root.game.villains

        Figure {
            required property int index
            required property figureLook modelData

            x: root.width / 2 + 350 + 122 * index - width / 2
            y: root.height / 2 + (350 - 26 * index * (index - 1) + 14 * (index % 2)) * scene.zoom - height
            z: 1 - index / 2
            width: 330
            height: 440
            facingLeft: true
            look: modelData
            zoom: 1.05
        }
    }
    Panel {
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height / 2 - 398
        width: 660
        height: 216
        fill: Theme.navy
        shape: Ornament.Cartouche

        Repeater {
            model: 2

            Art {
                required property int index

                x: index ? parent.width - 164 : 74
                y: 28
                width: 90
                height: 150
                mirror: index === 1
                name: "laurel"
            }
        }
        Words {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 18
            height: 130
            color: Theme.paleGold
            size: Theme.logoSize
            //: The game's name, as its logo.
            text: qsTr("Sefer")
        }
        FittedWords {
            objectName: "campaignTitle"
            anchors.horizontalCenter: parent.horizontalCenter
            y: 146
            width: 330
            color: Theme.ivory
            font.italic: true
            size: Theme.buttonSize
            text: root.game.campaignTitle
        }
    }
    Flow {
        id: menu

        readonly property real half: (width - spacing) / 2
        readonly property real third: Math.floor((width - 2 * spacing) / 3)

        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height / 2 + 270 - height
        width: 430
        spacing: 6

        GiltButton {
            objectName: "continue"
            width: menu.width
            focus: root.hasProfiles
            highlighted: true
            text: qsTr("Continue")
            visible: root.hasProfiles
            onClicked: root.game.openProfile(root.game.shelf.profiles[0].folder)
        }
        GiltButton {
            objectName: "newGame"
            width: root.hasProfiles ? menu.half : menu.width
            focus: !root.hasProfiles
            highlighted: !root.hasProfiles
            text: qsTr("New game")
            onClicked: root.show("NewGameSheet.qml")
        }
        GiltButton {
            objectName: "profiles"
            width: menu.half
            //: Button: the saved games; about 12 letters fit.
            text: qsTr("Profiles")
            visible: root.hasProfiles
            onClicked: root.show("ProfileSheet.qml")
        }
        GiltButton {
            objectName: "tactics"
            width: menu.half
            glyph: "tactics"
            //: Button: the mode that is played turn by turn on a map; about 10 letters fit.
            text: qsTr("Tactics")
            onClicked: root.game.goToTent()
        }
        GiltButton {
            objectName: "cards"
            width: menu.half
            glyph: "cards"
            //: Button: the card game; about 10 letters fit.
            text: qsTr("Card duel")
            onClicked: root.game.goToHall()
        }
        GiltButton {
            objectName: "coffeehouse"
            width: menu.half
            glyph: "coffee"
            //: Button: the place where board games are played; about 10 letters fit.
            text: qsTr("Coffeehouse")
            onClicked: root.game.goToCoffeehouse()
        }
        GiltButton {
            objectName: "online"
            width: menu.half
            glyph: "person"
            //: Button: play with people at other computers; about 10 letters fit.
            text: qsTr("Online")
            onClicked: root.game.goOnline()
        }
        GiltButton {
            objectName: "sandbox"
            width: menu.half
            //: Button: the mode in which the player sets up any two armies; about 12 letters fit.
            text: qsTr("Sandbox")
            onClicked: root.game.goToSandbox()
        }
        GiltButton {
            objectName: "campaigns"
            width: menu.half
            //: Button: choose which campaign is played; about 12 letters fit.
            text: qsTr("Campaigns")
            onClicked: root.show("CampaignSheet.qml")
        }
        GiltButton {
            objectName: "replays"
            width: menu.third
            size: Theme.labelSize + 2
            //: Noun, on a button: recorded battles; about 12 letters fit.
            text: qsTr("Replays")
            onClicked: root.show("ReplaySheet.qml")
        }
        GiltButton {
            objectName: "settings"
            width: menu.third
            size: Theme.labelSize + 2
            text: qsTr("Settings")
            onClicked: root.game.settingsWanted()
        }
        GiltButton {
            objectName: "quit"
            width: menu.third
            size: Theme.labelSize + 2
            text: qsTr("Quit")
            onClicked: root.game.quitWanted()
        }
    }
    ResumeButtons {
        x: 56
        y: 56
        width: 370
        shelf: root.game.matches
    }
    LanguageRow {
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height / 2 + 300
        preferences: root.game.preferences
    }
    PageFrame {
        anchors.fill: parent
        z: 2
    }
    LazySheet {
        id: sheet
    }
}
