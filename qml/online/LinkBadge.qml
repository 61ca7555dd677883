import QtQuick
import Sefer.Play

// The state of the connection, for the bottom bar.
Row {
    id: root

    required property OnlineDesk online

    spacing: Theme.gap

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        width: 20
        height: width
        border.color: Theme.ivory
        border.width: 2
        color: [Theme.red, Theme.saffron, Theme.tactics.allied, Theme.red][root.online.state]
        radius: width / 2
    }
    Prose {
        objectName: "linkStatus"
        width: root.width - 30
        height: Theme.buttonHeight
        color: Theme.ivory
        elide: Text.ElideRight
        maximumLineCount: 2
        size: Theme.nameSize
        text: root.online.status
        Accessible.role: Accessible.AlertMessage
        Accessible.name: text
    }
}
