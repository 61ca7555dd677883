import QtQuick

// A modal dialog. It is not a Popup, because those leave the scaled stage. Esc or a click outside closes it.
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

    function holds(item: Item): bool {
        return item !== null && (item === root || holds(item.parent));
    }

    // Goes round the sheet's own controls, and never to those behind it.
    function moveFocus(forward: bool): void {
        const first = Window.activeFocusItem.nextItemInFocusChain(forward);
        let next = first;
        while (!holds(next)) {
            next = next.nextItemInFocusChain(forward);
            if (next === first)
                return;
        }
        next.forceActiveFocus(forward ? Qt.TabFocusReason : Qt.BacktabFocusReason);
    }

    anchors.fill: parent
    enabled: visible
    visible: false
    z: 10
    Accessible.role: Accessible.Dialog
    Accessible.name: title
    Keys.onEscapePressed: close()
    Keys.onPressed: event => event.accepted = true

    Shortcut {
        enabled: root.activeFocus
        sequence: "Tab"
        onActivated: root.moveFocus(true)
    }
    Shortcut {
        enabled: root.activeFocus
        sequences: ["Backtab", "Shift+Tab"]
        onActivated: root.moveFocus(false)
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
    Panel {
        anchors.centerIn: parent
        width: root.panelWidth
        height: content.height + 2 * Theme.padding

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
