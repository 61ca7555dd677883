import QtQuick
import QtQuick.Templates as T

T.TextField {
    id: root

    implicitHeight: 54
    color: Theme.ink
    font.family: Theme.fontFamily
    font.pixelSize: Theme.buttonSize
    leftPadding: 16
    rightPadding: 16
    selectByMouse: true
    selectedTextColor: Theme.ivory
    selectionColor: Theme.navy
    verticalAlignment: TextInput.AlignVCenter
    Accessible.name: qsTr("Name")

    background: Rectangle {
        border.color: root.activeFocus ? Theme.darkGold : Theme.wellEdge
        border.width: 2
        color: Theme.ivory
        radius: 8
    }
}
