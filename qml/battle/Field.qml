pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// The battlefield with its tooltips. While it stands still, the keyboard and the gamepad can step to each figure.
Battlefield {
    id: root

    required property BattleView battle
    // A crowd has too many figures to step through.
    property int mostStops: 80
    property int hovered: -1
    readonly property bool pointedAt: hover.hovered && hover.point.position.y < height - Theme.barHeight && Hand.holding === ""
    readonly property bool still: battle.paused || battle.phase === BattleView.Preparing

    function findHovered(): void {
        hovered = pointedAt ? fighterAt(hover.point.position.x, hover.point.position.y) : -1;
        tipSource.area = boundsOf(hovered);
    }

    function findStops(): void {
        const fighters = still && mostStops > 0 ? standing() : [];
        stops.model = [];
        stops.model = fighters.length > mostStops ? [] : Array.from(fighters);
    }

    objectName: "battlefield"
    density: Theme.scale
    effectQuality: Theme.effectQuality
    playback: battle.playback
    reducedMotion: Theme.calm
    onPointedAtChanged: findHovered()
    onStillChanged: findStops()
    onRestaged: findStops()

    Connections {
        function onProgressed(): void {
            root.findHovered();
        }

        target: root.battle
    }
    HoverHandler {
        id: hover

        onPointChanged: root.findHovered()
    }
    TipSource {
        id: tipSource

        shown: root.hovered >= 0
        tip: root.battle.fighterTip(root.hovered)
    }
    Repeater {
        id: stops

        Stop {
            required property int modelData
            readonly property rect area: root.board.width > 0 ? root.boundsOf(modelData) : root.board

            objectName: "fighter-" + modelData
            x: area.x
            y: area.y
            width: area.width
            height: area.height
            name: root.battle.fighterTip(modelData).title
        }
    }
}
