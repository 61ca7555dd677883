import QtQuick

// A picture that spreads over a card, and is gone.
Art {
    id: root

    required property Tabletop table
    required property string piece
    // In milliseconds, for a card that has yet to arrive.
    required property int delay
    property point spot
    property real age
    readonly property bool begun: age > 0

    objectName: "burst"
    x: spot.x - width / 2
    y: spot.y - height / 2
    width: 170
    opacity: Math.min(1, 2.5 * (1 - age))
    scale: 0.4 + 0.6 * age
    visible: begun
    onBegunChanged: spot = table.spotOf(piece)

    SequentialAnimation {
        running: true
        onFinished: root.destroy()

        PauseAnimation {
            duration: root.delay
        }
        NumberAnimation {
            target: root
            property: "age"
            to: 1
            duration: 550
            easing.type: Easing.OutQuad
        }
    }
}
