import QtQuick

// The seconds that are left of a turn.
Row {
    id: root

    required property int seconds

    spacing: 6

    Art {
        anchors.verticalCenter: parent.verticalCenter
        width: 26
        name: "hourglass"
    }
    Words {
        objectName: "clock"
        color: root.seconds <= 5 ? Theme.red : Theme.ink
        size: Theme.buttonSize
        text: Theme.clock(root.seconds)
    }
}
