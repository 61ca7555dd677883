import QtQuick
import Sefer.Play

Sheet {
    id: root

    required property Game game

    title: qsTr("Settings")
    panelWidth: 700

    buttons: GiltButton {
        objectName: "closeSettings"
        text: qsTr("Close")
        onClicked: root.close()
    }

    Item {
        width: root.bodyWidth
        height: languages.height

        Words {
            height: parent.height
            text: qsTr("Language")
        }
        LanguageRow {
            id: languages

            anchors.right: parent.right
            preferences: root.game.preferences
        }
    }
    Dial {
        objectName: "musicVolume"
        width: root.bodyWidth
        text: qsTr("Music")
        value: root.game.preferences.musicVolume
        onMoved: root.game.preferences.musicVolume = value
    }
    Dial {
        objectName: "effectsVolume"
        width: root.bodyWidth
        text: qsTr("Sound effects")
        value: root.game.preferences.effectsVolume
        onMoved: {
            root.game.preferences.effectsVolume = value;
            Hand.tapped();
        }
    }
    Tick {
        checked: root.game.preferences.fullScreen
        text: qsTr("Full screen")
        onToggled: root.game.preferences.fullScreen = checked
    }
    AutoAdvanceTick {
        preferences: root.game.preferences
    }
    Prose {
        width: root.bodyWidth
        color: Theme.empty
        size: Theme.nameSize
        text: root.game.shelf.keyStatus
    }
}
