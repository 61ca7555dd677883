import QtQuick

// A place to drop an item, for something to be done with it.
Rectangle {
    id: root

    property alias glyph: picture.name
    property alias text: words.text
    property bool inviting

    signal dropped

    border.color: inviting ? Theme.darkGold : Theme.wellEdge
    border.width: inviting ? 3 : 1.5
    color: inviting && area.containsDrag ? Theme.paleGold : Theme.well
    radius: 8

    Art {
        id: picture

        anchors.verticalCenter: parent.verticalCenter
        x: 8
        width: 32
    }
    Words {
        id: words

        x: 44
        width: parent.width - x - 4
        height: parent.height
        fontSizeMode: Text.Fit
        lineHeight: 0.8
        minimumPixelSize: size * 0.7
        size: Theme.captionSize
        wrapMode: Text.WordWrap
    }
    DropStop {
        id: area

        anchors.fill: parent
        keys: ["item"]
        name: root.text
        onDropped: root.dropped()
    }
}
