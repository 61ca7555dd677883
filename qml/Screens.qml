import QtQuick
import Sefer.Play

// Shows the screen of the game's place. A curtain falls on the old one, and lifts when the new one is made and drawn.
Item {
    id: root

    required property Game game
    readonly property int phase: game.watched?.phase ?? BattleView.Preparing
    readonly property bool ready: !falling.running && screen.status === Loader.Ready && (screen.item as PlayScreen).ready
    readonly property bool covered: changing || ((screen.item as PlayScreen)?.covered ?? false)
    property bool changing
    property bool started

    function change(): void {
        Hand.cancel();
        lifting.stop();
        guard.restart();
        patience.restart();
        changing = true;
        // A screen cannot outlive the profile that it shows.
        const closing = game.place === Game.Nowhere || (game.place === Game.Title && game.session !== null);
        if (closing || game.playtesting || !game.shown || screen.status !== Loader.Ready) {
            falling.stop();
            curtain.opacity = 1;
            load();
        } else {
            falling.restart();
        }
    }

    // One that nobody would see is not made until the tab is shown.
    function load(): void {
        const gameId = game.place === Game.Table ? game.table.gameId : "";
        const table = gameId === "tactics" ? "TacticsScreen.qml" : gameId === "cards" ? "DuelScreen.qml" : "BoardScreen.qml";
        screen.source = "";
        screen.setSource(game.shown ? ["TitleScreen.qml", "CampScreen.qml", "BattleScreen.qml", "MapScreen.qml", "TheatreScreen.qml", "CoffeehouseScreen.qml", "TentScreen.qml", "HallScreen.qml", "BuilderScreen.qml", "OnlineScreen.qml", table, ""][game.place] : "", {
            "game": game
        });
    }

    onPhaseChanged: guard.restart()
    onReadyChanged: {
        if (!ready || !changing)
            return;
        changing = false;
        lifting.restart();
        if (!started)
            lifting.complete();
        started = true;
        console.debug(log, "screen is ready");
    }
    Component.onCompleted: change()

    LoggingCategory {
        id: log

        defaultLogLevel: LoggingCategory.Warning
        name: "sefer.screens"
    }
    Connections {
        function onPlaceChanged(): void {
            root.change();
        }

        function onShownChanged(): void {
            root.change();
        }

        target: root.game
    }
    Loader {
        id: screen

        anchors.fill: parent
        asynchronous: root.game.place !== Game.Title && !root.game.playtesting
        focus: true
        opacity: curtain.opacity < 1 ? 1 : 0
        visible: status === Loader.Ready
    }
    Rectangle {
        id: curtain

        objectName: root.changing ? "curtain" : ""
        anchors.fill: parent
        color: Theme.navy
        visible: opacity > 0 || root.changing

        Fence {
            visible: root.changing
        }
        Art {
            id: motif

            anchors.centerIn: parent
            width: 96
            name: "corner"
            visible: root.changing && !patience.running && root.game.shown

            RotationAnimator on rotation {
                from: 0
                to: 360
                duration: 2400
                loops: Animation.Infinite
                running: motif.visible
            }
        }
    }
    SequentialAnimation {
        id: falling

        NumberAnimation {
            target: curtain
            property: "opacity"
            to: 1
            duration: Theme.quick
        }
        ScriptAction {
            script: root.load()
        }
    }
    NumberAnimation {
        id: lifting

        target: curtain
        property: "opacity"
        to: 0
        duration: root.game.playtesting ? 0 : 2 * Theme.quick
    }
    Timer {
        id: patience

        interval: 500
    }
    // Buttons of one screen or phase lie where the last one's were, so a double click must not reach them.
    MouseArea {
        objectName: "clickGuard"
        anchors.fill: parent
        visible: guard.running || root.changing

        Timer {
            id: guard

            interval: 350
        }
    }
}
