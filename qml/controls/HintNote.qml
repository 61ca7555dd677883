import QtQuick
import Sefer.Play

// A level's word of advice.
Panel {
    id: root

    property alias text: words.text

    anchors.horizontalCenter: parent.horizontalCenter
    width: Math.min(words.implicitWidth + 96, 720)
    height: words.height + 26
    fill: Theme.navy
    shape: Ornament.Button
    visible: text !== ""

    Art {
        anchors.verticalCenter: words.verticalCenter
        x: 20
        width: 34
        name: "hint"
    }
    Prose {
        id: words

        objectName: "hint"
        x: 66
        y: 8
        width: root.width - 90
        color: Theme.ivory
        size: Theme.nameSize + 1
    }
}
