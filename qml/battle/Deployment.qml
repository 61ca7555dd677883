pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// Over the field while preparing: picks pawns up, and puts them down on cells.
Item {
    id: root

    required property BattleFlow battle
    required property Field field
    readonly property point aimedCell: cells.containsDrag ? field.cellAt(cells.drag.x, cells.drag.y) : Qt.point(-1, -1)

    Grab {
        cursorShape: root.battle.pawnAt(root.field.hovered).id ? Qt.OpenHandCursor : Qt.ArrowCursor
        onGrabbed: (x, y) => {
            const pawn = root.battle.pawnAt(root.field.fighterAt(x, y));
            if (pawn.id)
                Hand.takePawn(pawn);
        }
    }
    Repeater {
        model: Hand.holding === "pawn" ? 3 * 8 : 0

        // Only to step to: the drop goes to the area above.
        DropStop {
            required property int index
            readonly property int column: Math.floor(index / 8)
            readonly property rect area: root.field.cellBounds(column, index % 8)

            objectName: "cell-" + column + "-" + index % 8
            x: area.x
            y: area.y
            width: area.width
            height: area.height
            keys: ["nothing"]
            //: A cell of the battlefield, for screen readers: %1 and %2 are numbers.
            name: qsTr("Column %1, row %2").arg(column + 1).arg(index % 8 + 1)
        }
    }
    DropArea {
        id: cells

        anchors.fill: parent
        keys: ["pawn"]
        onDropped: drop => {
            const cell = root.field.cellAt(drop.x, drop.y);
            root.battle.place(Hand.pawnId, cell.x, cell.y);
        }
    }
}
