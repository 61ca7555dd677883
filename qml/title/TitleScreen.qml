pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

FocusScope {
    id: root

    required property Game game
    readonly property bool hasProfiles: game.shelf.profiles.length > 0

    focus: true

    Art {
        id: scene

        readonly property real zoom: width / 2400

        anchors.centerIn: parent
        width: Math.max(2400, root.width, 2 * root.height)
        height: width / 2
        fillMode: Image.Stretch
        source: Theme.art("scenes/title")
    }
    Repeater {
        model: root.game.heroes

        Figure {
            required property int index
            required property figureLook modelData

            x: root.width / 2 - 330 - 160 * index - width / 2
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

            x: root.width / 2 + 310 + 140 * index - width / 2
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
    Column {
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height / 2 + 300 - height
        width: 360
        spacing: 6

        GiltButton {
            objectName: "continue"
            width: parent.width
            focus: root.hasProfiles
            highlighted: true
            text: qsTr("Continue")
            visible: root.hasProfiles
            onClicked: root.game.openProfile(root.game.shelf.profiles[0].folder)
        }
        GiltButton {
            objectName: "newGame"
            width: parent.width
            focus: !root.hasProfiles
            highlighted: !root.hasProfiles
            text: qsTr("New game")
            onClicked: newGame.open()
        }
        GiltButton {
            objectName: "profiles"
            width: parent.width
            text: qsTr("Profiles")
            visible: root.hasProfiles
            onClicked: profiles.open()
        }
        GiltButton {
            objectName: "campaigns"
            width: parent.width
            text: qsTr("Open another campaign")
            onClicked: campaigns.open()
        }
        GiltButton {
            objectName: "settings"
            width: parent.width
            text: qsTr("Settings")
            onClicked: settings.open()
        }
        GiltButton {
            objectName: "quit"
            width: parent.width
            text: qsTr("Quit")
            onClicked: root.game.quitWanted()
        }
    }
    LanguageRow {
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height / 2 + 330
        preferences: root.game.preferences
    }
    PageFrame {
        anchors.fill: parent
        z: 2
    }
    NewGameSheet {
        id: newGame

        game: root.game
    }
    ProfileSheet {
        id: profiles

        game: root.game
    }
    CampaignSheet {
        id: campaigns

        game: root.game
    }
    SettingsSheet {
        id: settings

        game: root.game
    }
}
