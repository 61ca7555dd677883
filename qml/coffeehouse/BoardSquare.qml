import QtQuick

// One square of a Board, with what stands on it and its marks.
Rectangle {
    id: root

    required property string letter
    property string trail
    property bool dark
    property bool throne
    property bool dotted
    property bool ringed
    property bool tinted
    property bool crossed

    height: width
    color: tinted ? (dark ? Theme.darkLastMove : Theme.lightLastMove) : dark ? Theme.darkSquare : Theme.lightSquare

    Art {
        width: root.width
        source: root.throne ? Theme.art("pieces/throne") : ""
    }
    Rectangle {
        anchors.fill: parent
        anchors.margins: 1.5
        border.color: Theme.company
        border.width: Math.max(2, root.width / 30)
        color: Theme.none
        radius: root.width / 8
        visible: root.ringed
    }
    Piece {
        width: root.width
        letter: root.letter
        trail: root.trail
    }
    // A used square hides its tint.
    Rectangle {
        anchors.fill: parent
        border.color: Theme.darkLastMove
        border.width: Math.max(2, root.width / 20)
        color: Theme.none
        visible: root.tinted && root.letter === "x"
    }
    Art {
        anchors.centerIn: parent
        width: root.width * (root.letter === "." ? 0.42 : 0.75)
        name: root.crossed ? "close" : ""
        opacity: root.letter === "." ? 0.55 : 1
    }
    Rectangle {
        anchors.centerIn: parent
        width: Math.max(14, root.width * 0.3)
        height: width
        border.color: Theme.ivory
        border.width: 2
        color: Theme.company
        radius: width / 2
        visible: root.dotted
    }
}
