pragma ComponentBehavior: Bound

import QtQuick

// A position, written as the rules write it, in a wooden frame. Its children lie over the squares.
Rectangle {
    id: root

    required property string position
    // The most that it may take.
    required property size room
    property bool flipped
    property bool labelled
    // The square of the throne, if there is one.
    property string throne
    // Squares with a dot, with a ring, with a tint and with a cross.
    property list<string> dots
    property list<string> rings
    property list<string> tints
    property list<string> crosses
    // Squares that are drawn empty, while a piece is on its way.
    property list<string> lifted
    // By square, the knight that has used it: "1" or "2".
    property var trails: ({})
    default property alias overlay: squares.data

    readonly property list<string> ranks: position.split(" ")[0].split("/")
    readonly property int rows: ranks.length
    readonly property int columns: ranks[0]?.length ?? 0
    readonly property real rim: labelled ? 32 : 10
    readonly property real cell: Math.floor(Math.min((room.width - 2 * rim) / Math.max(columns, 1), (room.height - 2 * rim) / Math.max(rows, 1), 130))

    function fileName(file: int): string {
        return String.fromCharCode(97 + file);
    }

    // By its place on the screen, from the top left.
    function squareIn(column: int, row: int): string {
        if (column < 0 || column >= columns || row < 0 || row >= rows)
            return "";
        return flipped ? fileName(columns - 1 - column) + (row + 1) : fileName(column) + (rows - row);
    }

    function squareAt(place: point): string {
        return squareIn(Math.floor(place.x / cell), Math.floor(place.y / cell));
    }

    function middleOf(square: string): point {
        if (square === "")
            return Qt.point(0, 0);
        const across = square.charCodeAt(0) - 97 + 0.5;
        const up = Number(square.slice(1)) - 0.5;
        return flipped ? Qt.point((columns - across) * cell, up * cell) : Qt.point(across * cell, (rows - up) * cell);
    }

    function pieceOn(square: string): string {
        return ranks[rows - Number(square.slice(1))]?.[square.charCodeAt(0) - 97] ?? ".";
    }

    width: columns * cell + 2 * rim
    height: rows * cell + 2 * rim
    border.color: Theme.ink
    border.width: 2
    color: Theme.wood
    radius: rim / 2.5

    Rectangle {
        anchors.fill: squares
        anchors.margins: root.labelled ? -5 : -3
        border.color: Theme.gold
        border.width: root.labelled ? 3 : 2
        color: Theme.ink
    }
    Repeater {
        model: root.labelled ? root.columns + root.rows : 0

        Words {
            required property int index
            readonly property int row: index - root.columns

            x: row < 0 ? root.rim + index * root.cell : 0
            y: row < 0 ? root.height - root.rim + 3 : root.rim + row * root.cell
            width: row < 0 ? root.cell : root.rim - 4
            height: row < 0 ? root.rim - 6 : root.cell
            color: Theme.paleGold
            horizontalAlignment: Text.AlignHCenter
            size: Theme.nameSize
            text: row < 0 ? root.squareIn(index, 0).charAt(0) : root.squareIn(0, row).slice(1)
        }
    }
    Item {
        id: squares

        x: root.rim
        y: root.rim
        width: root.columns * root.cell
        height: root.rows * root.cell

        Repeater {
            model: root.columns * root.rows

            BoardSquare {
                required property int index
                readonly property int column: index % root.columns
                readonly property int row: Math.floor(index / root.columns)
                readonly property string square: root.squareIn(column, row)

                x: column * root.cell
                y: row * root.cell
                width: root.cell
                crossed: root.crosses.includes(square)
                dark: (square.charCodeAt(0) + Number(square.slice(1))) % 2 === 0
                dotted: root.dots.includes(square)
                letter: root.lifted.includes(square) ? "." : root.pieceOn(square)
                ringed: root.rings.includes(square)
                throne: square === root.throne
                tinted: root.tints.includes(square)
                trail: root.trails[square] ?? ""
            }
        }
    }
}
