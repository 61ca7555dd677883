import QtQuick

// One rule, under a board that shows it.
Column {
    id: root

    required property string heading
    required property string text
    property alias position: board.position
    property alias throne: board.throne
    property alias dots: board.dots
    property alias crosses: board.crosses
    // The move to point out, as its two squares.
    property list<string> move

    width: 300
    spacing: 4

    Board {
        id: board

        anchors.horizontalCenter: parent.horizontalCenter
        position: ""
        room: Qt.size(root.width, 250)

        Arrow {
            colour: Theme.gold
            from: board.middleOf(root.move[0] ?? "")
            thickness: 5
            to: board.middleOf(root.move[1] ?? "")
            visible: root.move.length > 0
        }
    }
    FittedWords {
        width: root.width
        color: Theme.rubric
        size: Theme.buttonSize
        text: root.heading
    }
    Prose {
        width: root.width
        horizontalAlignment: Text.AlignHCenter
        size: Theme.nameSize + 1
        text: root.text
    }
}
