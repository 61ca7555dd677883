pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// How fast a battle or a match is shown, on the bottom bar.
Item {
    id: root

    required property real speed
    property list<int> steps: [1, 2, 4, 8]

    signal chosen(int speed)

    width: speeds.width
    height: speeds.height

    Row {
        id: speeds

        Repeater {
            model: root.steps

            GiltButton {
                required property int modelData

                objectName: "speed-" + modelData
                width: 60
                highlighted: root.speed === modelData
                text: modelData + "×"
                onClicked: root.chosen(modelData)
            }
        }
    }
    Verb {
        action: Bindings.Speed
        //: Noun: how fast the battle is shown.
        text: qsTr("Speed")
        onTriggered: root.chosen(Array.from(root.steps).find(step => step > root.speed) ?? 1)
    }
    Words {
        anchors.horizontalCenter: parent.horizontalCenter
        y: parent.height
        color: Theme.paleGold
        size: Theme.captionSize
        text: qsTr("Speed")
    }
}
