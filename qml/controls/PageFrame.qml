pragma ComponentBehavior: Bound

import QtQuick

// The tiled band round the whole screen.
Item {
    id: root

    Repeater {
        model: 4

        Item {
            required property int index

            anchors.centerIn: parent
            width: index % 2 ? root.height : root.width
            height: index % 2 ? root.width : root.height
            rotation: index * 90

            Tiles {
                x: Theme.frameWidth
                width: parent.width - 2 * Theme.frameWidth
                height: Theme.frameWidth
                name: "band"
                tile: Qt.size(44, Theme.frameWidth)
            }
            Art {
                width: Theme.frameWidth
                name: "corner"
            }
        }
    }
}
