import QtQuick
import Sefer.Play

// Draws what the Hand holds, carries it over the DropAreas, and takes the click that puts it down.
Item {
    id: root

    required property Controls controls
    readonly property bool carrying: Hand.holding !== ""

    onCarryingChanged: controls.navigator.carrying = carrying

    MouseArea {
        anchors.fill: parent
        cursorShape: Qt.ClosedHandCursor
        hoverEnabled: true
        visible: root.carrying
        onPositionChanged: mouse => Hand.position = mapToItem(null, mouse.x, mouse.y)
        onClicked: mouse => {
            Hand.position = mapToItem(null, mouse.x, mouse.y);
            Hand.drop();
        }

        Verb {
            action: Bindings.War
            onTriggered: Hand.drop()
        }
        Verb {
            action: Bindings.Confirm
            //: A key's hint: drop the carried item or pawn here.
            text: qsTr("Put down")
            onTriggered: Hand.drop()
        }
        Verb {
            action: Bindings.Cancel
            //: A key's hint: return the carried item or pawn to where it was.
            text: qsTr("Put back")
            onTriggered: Hand.cancel()
        }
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
    Art {
        objectName: "cursor"
        x: root.controls.cursor.x / Theme.scale - 2
        y: root.controls.cursor.y / Theme.scale - 2
        width: 48
        name: "cursor"
        visible: root.controls.cursorShown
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
