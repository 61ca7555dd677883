import QtQuick
import QtQuick.Templates as T

// A small flat button, for the tools of a panel.
T.Button {
    id: root

    property string glyph
    property url picture: glyph ? Theme.art("ui/" + glyph) : ""
    property int size: Theme.nameSize
    // Looks disabled but still takes a click, so that the refusal can say why.
    property bool dimmed

    implicitWidth: Math.max(row.implicitWidth + (text ? 20 : 0), height)
    implicitHeight: 34
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.name: text
    onClicked: Hand.tapped()

    background: Rectangle {
        border.color: root.highlighted ? Theme.red : Theme.darkGold
        border.width: root.highlighted ? 2.5 : 1.5
        color: root.down || root.highlighted ? Theme.paleGold : root.hovered ? Theme.ivory : Theme.paleSaffron
        opacity: root.dimmed ? 0.45 : 1
        radius: 8
    }

    Row {
        id: row

        anchors.centerIn: parent
        opacity: root.dimmed ? 0.5 : 1
        scale: Math.min(1, (root.width - 6) / Math.max(implicitWidth, 1))
        spacing: 4

        Art {
            anchors.verticalCenter: parent.verticalCenter
            width: root.text ? 19 : 27
            source: root.picture
            visible: status !== Image.Null
        }
        Words {
            anchors.verticalCenter: parent.verticalCenter
            size: root.size
            text: root.text
            visible: text !== ""
        }
    }
}
