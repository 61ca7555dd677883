import QtQuick

// A number or a word that rises from a card, and is gone.
Rectangle {
    id: root

    required property point spot
    property alias text: words.text
    property bool lasts
    property real age

    objectName: "sign"
    x: spot.x - width / 2
    y: spot.y - height / 2 - (Theme.calm ? 0 : 30 * age)
    z: 1
    width: Math.max(words.width + 26, height)
    height: 62
    border.color: Theme.ivory
    border.width: 3
    opacity: Math.min(1, 4 * (1 - age))
    radius: height / 2
    scale: lasts || Theme.calm ? 1 : Math.min(1, 0.5 + 5 * age)

    NumberAnimation on age {
        to: 1
        duration: 1000
        running: !root.lasts
        onFinished: root.destroy()
    }

    Words {
        id: words

        anchors.centerIn: parent
        color: Theme.ivory
        size: Theme.titleSize
    }
}
