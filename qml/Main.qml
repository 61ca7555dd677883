import QtQuick
import Sefer.Play

// The Play tab. Screens are laid out on a stage of at least 1600 × 900, which is scaled to fill the window.
FocusScope {
    id: root

    required property Game game
    readonly property int phase: game.battle ? game.battle.phase : BattleFlow.Preparing

    // A screen that nobody would see is not made until the tab is shown.
    function showPlace(): void {
        const file = game.shown ? ["TitleScreen.qml", "CampScreen.qml", "BattleScreen.qml", "MapScreen.qml", ""][game.place] : "";
        screen.setSource(file, {
            "game": game
        });
    }

    focus: true
    onPhaseChanged: guard.restart()
    Component.onCompleted: showPlace()

    Connections {
        function onPlaceChanged(): void {
            root.showPlace();
        }

        function onShownChanged(): void {
            root.showPlace();
        }

        target: root.game
    }
    Connections {
        function onTapped(): void {
            root.game.tapped();
        }

        target: Hand
    }
    Binding {
        target: Theme
        property: "scale"
        value: Math.max(0.1, Math.min(root.width / Theme.stage.width, root.height / Theme.stage.height))
    }
    Binding {
        target: Qt
        property: "uiLanguage"
        value: root.game.preferences.language
    }
    Item {
        width: root.width / scale
        height: root.height / scale
        scale: Theme.scale
        transformOrigin: Item.TopLeft

        Loader {
            id: screen

            anchors.fill: parent
            focus: true
            onLoaded: {
                Hand.cancel();
                lifting.restart();
                if (root.game.playtesting)
                    lifting.complete();
                guard.restart();
            }
        }
        Rectangle {
            anchors.fill: parent
            color: Theme.navy
            visible: opacity > 0

            NumberAnimation on opacity {
                id: lifting

                from: 1
                to: 0
                duration: Theme.slow
            }
        }
        // Buttons of one screen or phase lie where the last one's were, so a double click must not reach them.
        MouseArea {
            objectName: "clickGuard"
            anchors.fill: parent
            visible: guard.running

            Timer {
                id: guard

                interval: 350
            }
        }
        Messages {
            anchors.fill: parent
            game: root.game
        }
        TipBox {}
        HandLayer {
            anchors.fill: parent
        }
    }
}
