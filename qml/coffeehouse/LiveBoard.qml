pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// The table's match on a Board: its moves as they are shown, and the player's as they are picked.
Board {
    id: root

    required property MatchTable table
    readonly property EventQueue queue: table.queue
    readonly property Picker picker: table.picker
    readonly property var view: queue.view
    readonly property var pending: queue.pending
    readonly property var last: view.last ?? []
    readonly property var move: pending.find(event => event.type === "moved") ?? null
    readonly property bool waiting: move !== null && queue.progress === 0
    readonly property real travelled: queue.progress * queue.progress * (3 - 2 * queue.progress)

    function describe(square: string): string {
        const names = {
            //: A piece in a board game, for screen readers.
            "a": qsTr("attacker"),
            //: A piece in a board game, for screen readers.
            "d": qsTr("defender"),
            //: A piece in a board game, for screen readers.
            "k": qsTr("king"),
            //: A piece in a board game, for screen readers.
            "1": qsTr("ivory knight"),
            //: A piece in a board game, for screen readers.
            "2": qsTr("crimson knight"),
            //: A square that no piece may enter again, for screen readers.
            "x": qsTr("used")
        };
        const name = names[pieceOn(square)];
        return name ? square + ", " + name : square;
    }

    objectName: "board"
    crosses: queue.busy ? [] : last.filter(event => event.type === "captured").map(event => event.square)
    dots: picker.anchor !== "" || table.gameId === "tron" ? picker.choices : []
    labelled: true
    lifted: move ? [move.from ?? "", move.to] : []
    position: view.position ?? ""
    rings: picker.anchor !== "" ? [picker.anchor] : table.gameId === "tron" || queue.busy ? [] : picker.choices
    throne: table.gameId === "fitchneil" ? "d4" : ""
    tints: last.length > 0 && !waiting ? [last[0].from ?? "", last[0].to] : []
    trails: {
        const first = view.since?.endsWith("2") ? 1 : 0;
        const owners = {};
        (view.moves ?? []).forEach((made, index) => owners[made.split("-")[0]] = String((first + index) % 2 + 1));
        return owners;
    }

    Binding {
        target: root.queue
        property: "durations"
        restoreMode: Binding.RestoreNone
        value: ({
                "moved": 300,
                "captured": 280
            })
    }
    Binding {
        target: root.queue
        property: "rest"
        restoreMode: Binding.RestoreNone
        value: root.table.live ? 250 : 600
    }
    Repeater {
        model: root.pending.filter(event => event.type === "captured")

        Piece {
            required property int index
            required property var modelData
            readonly property real gone: index === 0 && !root.move ? root.queue.progress : 0

            x: root.middleOf(modelData.square).x - width / 2
            y: root.middleOf(modelData.square).y - height / 2 - (Theme.calm ? 0 : gone * height / 2)
            width: root.cell
            letter: modelData.piece
            opacity: 1 - gone * gone
            rotation: Theme.calm ? 0 : 40 * gone
            scale: Theme.calm ? 1 : 1 + gone / 3
        }
    }
    Piece {
        readonly property point end: root.middleOf(root.move?.to ?? "")
        readonly property point start: root.move?.from ? root.middleOf(root.move.from) : end
        readonly property real way: Theme.calm ? Math.ceil(root.travelled) : root.travelled

        objectName: "mover"
        x: start.x + (end.x - start.x) * way - width / 2
        y: start.y + (end.y - start.y) * way - height / 2
        width: root.cell
        letter: root.move?.piece ?? "."
        opacity: root.move?.from ? 1 : root.travelled
        scale: 1 + 0.22 * Math.sin(way * Math.PI)
        visible: root.move !== null
    }
    Arrow {
        readonly property var picks: root.table.hint

        objectName: "hint"
        colour: Theme.focus
        // A piece that is put on the board is pointed at from the square before it.
        from: picks.length > 1 ? root.middleOf(picks[0]) : Qt.point(to.x, to.y + (to.y < root.height / 2 ? root.cell : -root.cell))
        thickness: picks.length > 0 ? aim.thickness : 0
        to: root.middleOf(picks[picks.length - 1] ?? "")
        visible: picks.length > 0
    }
    Repeater {
        model: root.table.live ? root.columns * root.rows : 0

        Stop {
            required property int index
            readonly property int row: Math.floor(index / root.columns)
            readonly property string square: root.squareIn(index % root.columns, row)

            objectName: "square-" + square
            x: index % root.columns * root.cell
            y: row * root.cell
            width: root.cell
            height: root.cell
            focus: row === Math.floor(root.rows / 2) && index % root.columns === Math.floor(root.columns / 2)
            name: root.describe(square)
        }
    }
    PickLayer {
        id: aim

        anchors.fill: parent
        anchorAt: root.middleOf(picker.anchor)
        picker: root.picker
        thickness: Math.max(5, root.cell / 11)
        under: root.squareAt(pointer)
        underAt: root.middleOf(under)
    }
}
