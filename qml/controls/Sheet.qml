import QtQuick
import Sefer.Play

// A modal dialog. It is not a Popup, because those leave the scaled stage. Cancelling or a click outside closes it.
FocusScope {
    id: root

    property string title
    property int panelWidth: 640
    default property alias body: column.data
    property alias buttons: buttonRow.data
    readonly property real bodyWidth: panelWidth - 3 * Theme.padding
    property Item formerFocus

    function open(): void {
        if (!visible)
            formerFocus = Window.activeFocusItem;
        Hand.cancel();
        visible = true;
        forceActiveFocus();
        appearing.restart();
    }

    function close(): void {
        focus = false;
        visible = false;
        if (formerFocus && formerFocus.visible)
            formerFocus.forceActiveFocus();
    }

    anchors.fill: parent
    enabled: visible
    visible: false
    z: 10
    Accessible.role: Accessible.Dialog
    Accessible.name: title

    Fence {}
    Verb {
        action: Bindings.Cancel
        text: qsTr("Close")
        onTriggered: root.close()
    }
    NumberAnimation {
        id: appearing

        target: root
        property: "opacity"
        from: 0
        to: 1
        duration: Theme.quick
    }
    Rectangle {
        anchors.fill: parent
        color: Theme.dimmer

        MouseArea {
            anchors.fill: parent
            acceptedButtons: Qt.AllButtons
            hoverEnabled: true
            onClicked: root.close()
            onWheel: wheel => wheel.accepted = true
        }
    }
    Lens {
        anchors.centerIn: parent
        width: root.panelWidth
        height: content.height + 2 * Theme.padding
        zoom: Math.min(Theme.zoom, (root.width - 2 * Theme.frameWidth) / width, (root.height - 2 * Theme.frameWidth - 16) / height)

        Panel {
            anchors.fill: parent

            MouseArea {
                anchors.fill: parent
            }
            Column {
                id: content

                anchors.horizontalCenter: parent.horizontalCenter
                y: Theme.padding - 4
                width: root.bodyWidth
                spacing: Theme.gap

                FittedWords {
                    width: parent.width
                    size: Theme.titleSize
                    text: root.title
                }
                Art {
                    anchors.horizontalCenter: parent.horizontalCenter
                    width: 320
                    height: 20
                    name: "divider"
                }
                Column {
                    id: column

                    width: parent.width
                    bottomPadding: Theme.gap
                    spacing: Theme.gap + 4
                }
                Row {
                    id: buttonRow

                    anchors.horizontalCenter: parent.horizontalCenter
                    spacing: Theme.gap + 4
                }
            }
        }
    }
}
