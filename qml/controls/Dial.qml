import QtQuick
import QtQuick.Templates as T

// A labelled slider from 0 to 1.
T.Slider {
    id: root

    property alias text: label.text

    implicitHeight: 40
    focusPolicy: Qt.TabFocus
    leftPadding: width / 2
    stepSize: 0.05
    Accessible.name: text
    // Or confirming would click its middle.
    Keys.onSpacePressed: event => event.accepted = true

    background: Rectangle {
        x: root.leftPadding
        y: 15
        width: root.availableWidth
        height: 10
        border.color: Theme.wellEdge
        color: Theme.well
        radius: 5

        Rectangle {
            width: root.position * parent.width
            height: parent.height
            color: Theme.darkGold
            radius: 5
        }
    }
    handle: Rectangle {
        x: root.leftPadding + root.position * (root.availableWidth - width)
        y: 6
        width: 28
        height: 28
        border.color: Theme.ink
        border.width: 1.5
        color: root.pressed ? Theme.paleGold : Theme.gold
        radius: 14
    }

    // The label takes the press, which the slider would read as a wish for silence.
    MouseArea {
        width: root.leftPadding
        height: parent.height

        Words {
            id: label

            height: parent.height
        }
    }
}
