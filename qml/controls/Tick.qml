import QtQuick
import QtQuick.Templates as T

T.CheckBox {
    id: root

    implicitWidth: implicitContentWidth
    implicitHeight: 38
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.name: text
    onClicked: Hand.tapped()

    indicator: Rectangle {
        y: 4
        width: 30
        height: 30
        border.color: Theme.darkGold
        border.width: 2.5
        color: root.hovered ? Theme.ivory : Theme.well
        radius: 6

        Art {
            anchors.centerIn: parent
            width: 22
            name: "check"
            visible: root.checked
        }
    }
    contentItem: Words {
        leftPadding: 42
        text: root.text
    }
}
