pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// A road that winds down the page in three stretches, with a marker for each level.
Item {
    id: root

    // Of levelInfo.
    required property var levels
    readonly property int count: levels.length
    readonly property int stonesBetween: 7

    signal pointedAt(int index)
    signal chosen(string id)

    // `along` runs from 0 to 1: right, round a bend, left, round a bend, and right again.
    function placeAt(along: real): point {
        const radius = height / 4;
        const straight = width - 2 * radius;
        const lap = straight + Math.PI * radius;
        const distance = along * (2 * lap + straight);
        const stretch = Math.min(Math.floor(distance / lap), 2);
        const within = distance - stretch * lap;
        const angle = Math.max(within - straight, 0) / radius;
        const across = Math.min(within, straight) + radius * Math.sin(angle) - straight / 2;
        const sway = 20 * Math.sin(Math.min(within / straight, 1) * 4 * Math.PI);
        return Qt.point(width / 2 + (stretch === 1 ? -across : across), radius * (2 * stretch + 1 - Math.cos(angle)) + sway);
    }

    // A short chapter takes only the first part of the road.
    function alongOf(step: real): real {
        return step / Math.max(count - 1, 8);
    }

    Repeater {
        model: (root.count - 1) * root.stonesBetween

        Rectangle {
            required property int index
            readonly property point place: root.placeAt(root.alongOf((index + 0.5) / root.stonesBetween))

            x: place.x - width / 2
            y: place.y - width / 2
            width: 10
            height: width
            color: root.levels[Math.floor(index / root.stonesBetween) + 1]?.open ? Theme.rubric : Theme.fallen
            radius: width / 2
        }
    }
    Repeater {
        model: root.levels

        MapMarker {
            required property int index
            required property levelInfo modelData

            level: modelData
            place: root.placeAt(root.alongOf(index))
            onClicked: root.chosen(level.id)
            onHoveredChanged: {
                if (hovered)
                    root.pointedAt(index);
            }
        }
    }
}
