import QtQuick

// How many there are, in its parent's corner, if more than one.
Rectangle {
    id: root

    required property int count

    anchors.bottom: parent.bottom
    anchors.right: parent.right
    width: Math.max(height, words.implicitWidth + 8)
    height: 22
    border.color: Theme.gold
    color: Theme.navy
    radius: 11
    visible: count > 1

    Words {
        id: words

        anchors.centerIn: parent
        color: Theme.ivory
        font.bold: true
        size: Theme.captionSize
        text: root.count
    }
}
