import QtQuick
import QtQuick.Templates as T

// One line of a list to choose from.
T.Button {
    id: root

    property string detail
    property string glyph

    implicitHeight: words.height + 18
    hoverEnabled: true
    Accessible.name: text
    Accessible.description: detail
    onClicked: Hand.tapped()

    background: Rectangle {
        border.color: root.highlighted ? Theme.red : Theme.wellEdge
        border.width: root.highlighted ? 2.5 : 1.5
        color: root.hovered ? Theme.ivory : Theme.well
        radius: 8
    }

    Column {
        id: words

        anchors.verticalCenter: parent.verticalCenter
        x: 16
        width: root.width - 70

        FittedWords {
            width: parent.width
            elide: Text.ElideMiddle
            horizontalAlignment: Text.AlignLeft
            text: root.text
        }
        Prose {
            width: parent.width
            color: Theme.empty
            size: Theme.captionSize
            text: root.detail
            visible: text !== ""
        }
    }
    Art {
        anchors.verticalCenter: parent.verticalCenter
        x: root.width - 42
        width: 26
        name: root.glyph
    }
}
