import QtQuick

Rectangle {
    id: root

    required property real share
    property bool ours: true
    // Trails the share, and shows what was just lost.
    property real trail: share
    readonly property real inside: width - 2 * border.width

    border.color: Theme.ink
    border.width: 1.6
    color: Theme.empty
    radius: 3

    Behavior on trail {
        SmoothedAnimation {
            velocity: 0.25
            maximumEasingTime: 0
            duration: 700
        }
    }

    Rectangle {
        x: root.border.width
        y: x
        width: root.inside * root.trail
        height: root.height - 2 * y
        color: Theme.ivory
    }
    Rectangle {
        x: root.border.width
        y: x
        width: root.inside * root.share
        height: root.height - 2 * y
        color: !root.ours ? Theme.horde : root.share < Theme.lowHealth ? Theme.saffron : Theme.company

        Rectangle {
            y: parent.height * 0.1
            width: parent.width
            height: parent.height * 0.3
            color: Theme.ivory
            opacity: 0.35
        }
    }
}
