import QtQuick
import Sefer.Play

// The Play tab. Screens are laid out on a stage of at least 1600 × 900, which is scaled to fill the window.
FocusScope {
    id: root

    required property Game game
    required property Controls controls
    readonly property Preferences preferences: game.preferences

    focus: true

    Connections {
        function onTapped(): void {
            root.game.tapped();
        }

        target: Hand
    }
    Binding {
        target: Theme
        property: "window"
        value: Qt.size(root.width, root.height)
    }
    Binding {
        target: Theme
        property: "preferences"
        value: root.preferences
    }
    Binding {
        target: Hand
        property: "controls"
        value: root.controls
    }
    Binding {
        target: Qt
        property: "uiLanguage"
        value: root.preferences.localeName
    }
    Binding {
        target: root.game.table
        property: "covered"
        value: screens.covered || messages.covering
    }
    Item {
        width: root.width / scale
        height: root.height / scale
        scale: Theme.scale
        transformOrigin: Item.TopLeft

        Screens {
            id: screens

            anchors.fill: parent
            game: root.game
        }
        Messages {
            id: messages

            anchors.fill: parent
            game: root.game
        }
        GuideLayer {
            anchors.fill: parent
            controls: root.controls
        }
        TipBox {
            controls: root.controls
        }
        HandLayer {
            anchors.fill: parent
            controls: root.controls
        }
    }
}
