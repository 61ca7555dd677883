import QtQuick
import QtQuick.Templates as T
import Sefer.Play

T.Button {
    id: root

    property string glyph
    // Shown beside a coin when it is not negative.
    property int price: -1
    property int size: Theme.buttonSize
    // Under the button, on the bottom bar.
    property string caption
    // Looks disabled but still takes a click, so that the refusal can say why.
    property bool dimmed: visible && !enabled
    readonly property color ink: highlighted && !dimmed ? Theme.ivory : Theme.ink

    implicitWidth: text || price >= 0 ? Math.max(row.implicitWidth + 1.6 * size, height) : height - 2
    implicitHeight: Theme.buttonHeight
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.name: text || caption
    onClicked: Hand.tapped()

    background: Panel {
        y: root.down ? 3 : 0
        width: root.width
        height: root.height
        fill: {
            if (root.dimmed)
                return Theme.disabled;
            if (root.highlighted)
                return root.hovered ? Qt.lighter(Theme.red, 1.12) : Theme.red;
            return root.hovered ? Theme.ivory : Theme.paper;
        }
        shadow: !root.down
        shape: Ornament.Button
    }

    Row {
        id: row

        anchors.centerIn: parent
        anchors.verticalCenterOffset: root.down ? -1 : -4
        scale: Math.min(1, (root.width - 18) / Math.max(implicitWidth, 1))
        spacing: root.size / 4

        Art {
            anchors.verticalCenter: parent.verticalCenter
            width: root.size + 1
            name: root.glyph
            visible: root.glyph !== ""
        }
        Words {
            anchors.verticalCenter: parent.verticalCenter
            color: root.ink
            size: root.size
            text: root.text
            visible: text !== ""
        }
        Art {
            anchors.verticalCenter: parent.verticalCenter
            width: root.size
            name: visible ? "coin" : ""
            visible: root.price >= 0
        }
        Words {
            anchors.verticalCenter: parent.verticalCenter
            color: root.ink
            size: root.size
            text: Theme.number(root.price)
            visible: root.price >= 0
        }
    }
    Words {
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height
        color: Theme.paleGold
        size: Theme.captionSize
        text: root.caption
    }
}
