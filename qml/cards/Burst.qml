import QtQuick

// A picture that spreads over a card, and is gone.
Art {
    id: root

    required property point spot
    property real age

    objectName: "burst"
    x: spot.x - width / 2
    y: spot.y - height / 2
    width: 170
    opacity: Math.min(1, 2.5 * (1 - age))
    scale: 0.4 + 0.6 * age

    NumberAnimation on age {
        to: 1
        duration: 550
        easing.type: Easing.OutQuad
        onFinished: root.destroy()
    }
}
