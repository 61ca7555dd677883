pragma ComponentBehavior: Bound

import QtQuick

// A deck's mana curve.
Item {
    id: root

    required property var curve
    readonly property real perCard: (height - 44) / Math.max(6, ...curve)

    height: 110
    Accessible.role: Accessible.Chart
    //: For screen readers. %1 is a list of numbers: how many cards cost 0, 1 and so on.
    Accessible.name: qsTr("Mana curve: %1").arg(curve.join(", "))

    Repeater {
        model: root.curve.length

        Item {
            id: column

            required property int index
            readonly property int count: root.curve[index] ?? 0

            x: index * width
            width: root.width / root.curve.length
            height: root.height

            Rectangle {
                id: bar

                x: 3
                y: cost.y - height
                width: column.width - 6
                height: 2 + column.count * root.perCard
                color: Theme.rarities[1]
                radius: 2
            }
            Words {
                anchors.bottom: bar.top
                anchors.horizontalCenter: parent.horizontalCenter
                size: Theme.captionSize - 1
                text: column.count
                visible: column.count > 0
            }
            Words {
                id: cost

                anchors.bottom: parent.bottom
                anchors.horizontalCenter: parent.horizontalCenter
                color: Theme.rubric
                size: Theme.captionSize
                text: column.index + (column.index === root.curve.length - 1 ? "+" : "")
            }
        }
    }
}
