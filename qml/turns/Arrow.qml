pragma ComponentBehavior: Bound

import QtQuick

// From one point of its parent to another.
Item {
    id: root

    property point from
    property point to
    property color colour: Theme.red
    property real thickness: 9
    readonly property real barb: Math.min(3 * thickness, width)

    x: from.x
    y: from.y
    width: Math.hypot(to.x - from.x, to.y - from.y)
    rotation: Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI
    transformOrigin: Item.Left

    // The shaft and two barbs, all turned about the tip: first their outlines, then themselves.
    Repeater {
        model: 6

        Item {
            id: stroke

            required property int index

            x: root.width
            rotation: [0, 36, -36][index % 3]

            Rectangle {
                x: height / 2 - width
                y: -height / 2
                width: (stroke.index % 3 ? root.barb : root.width) + height
                height: root.thickness + (stroke.index < 3 ? 4 : 0)
                antialiasing: true
                color: stroke.index < 3 ? Theme.ink : root.colour
                radius: height / 2
            }
        }
    }
}
