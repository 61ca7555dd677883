import QtQuick
import Sefer.Play

// The battlefield with its pointer work: tooltips at any time, and moving pawns while preparing.
Battlefield {
    id: root

    required property BattleFlow battle
    readonly property bool carrying: Hand.holding === "pawn"
    property int hovered: -1

    function findHovered(): void {
        hovered = grab.containsMouse && !carrying ? fighterAt(grab.mouseX, grab.mouseY) : -1;
        tipSource.area = boundsOf(hovered);
    }

    objectName: "battlefield"
    aimedCell: cells.containsDrag ? cellAt(cells.drag.x, cells.drag.y) : Qt.point(-1, -1)
    density: Theme.scale
    deploying: battle.phase === BattleFlow.Preparing
    lifted: carrying ? battle.fighterOf(Hand.pawnId) : -1
    playback: battle.playback
    onCarryingChanged: findHovered()

    Connections {
        function onProgressed(): void {
            root.findHovered();
        }

        target: root.battle
    }
    Grab {
        id: grab

        cursorShape: root.deploying && root.battle.pawnAt(root.hovered).id ? Qt.OpenHandCursor : Qt.ArrowCursor
        onContainsMouseChanged: root.findHovered()
        onMouseXChanged: root.findHovered()
        onMouseYChanged: root.findHovered()
        onGrabbed: (x, y) => {
            const pawn = root.battle.pawnAt(root.fighterAt(x, y));
            if (root.deploying && pawn.id)
                Hand.takePawn(pawn);
        }
    }
    DropArea {
        id: cells

        anchors.fill: parent
        keys: ["pawn"]
        onDropped: drop => {
            const cell = root.cellAt(drop.x, drop.y);
            root.battle.place(Hand.pawnId, cell.x, cell.y);
        }
    }
    TipSource {
        id: tipSource

        shown: root.hovered >= 0
        tip: root.battle.fighterTip(root.hovered)
    }
}
