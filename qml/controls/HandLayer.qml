import QtQuick

// Draws what the Hand holds, carries it over the DropAreas, and takes the click that puts it down.
Item {
    id: root

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        cursorShape: Qt.ClosedHandCursor
        hoverEnabled: true
        visible: Hand.holding !== ""
        onPressed: mouse => {
            if (mouse.button === Qt.RightButton)
                Hand.cancel();
        }
        onPositionChanged: mouse => Hand.position = mapToItem(null, mouse.x, mouse.y)
        onClicked: mouse => {
            Hand.position = mapToItem(null, mouse.x, mouse.y);
            Hand.drop();
        }
    }
    Shortcut {
        enabled: Hand.holding !== ""
        sequence: "Esc"
        onActivated: Hand.cancel()
    }
    Item {
        id: carried

        x: Hand.position.x / Theme.scale
        y: Hand.position.y / Theme.scale

        Art {
            x: -width / 2
            y: 12 - height
            width: 72
            source: Hand.item.picture
            visible: Hand.holding === "item"
        }
        Figure {
            x: -width / 2
            y: 8 - height
            width: 160
            height: 170
            look: Hand.look
            visible: Hand.holding === "pawn"
            zoom: 0.6
        }
    }
    Connections {
        function onDropped(): void {
            carried.Drag.drop();
        }

        // Not as bindings: a DropArea judges the keys once, as the drag begins, so they must be set first.
        function onHoldingChanged(): void {
            carried.Drag.keys = [Hand.holding];
            carried.Drag.active = Hand.holding !== "";
        }

        target: Hand
    }
}
