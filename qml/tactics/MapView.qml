pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// The map of a match, with all that points at it and what lies over it.
Item {
    id: root

    required property TacticsDesk desk
    readonly property alias field: field
    readonly property bool stepping: Hand.controls.device === Controls.Keyboard || Hand.controls.device === Controls.Gamepad
    // It moves as the view does, which the field's functions cannot tell a binding.
    readonly property rect view: field.view

    function point(): void {
        const pointer = gestures.pointer;
        desk.hover(pointer.containsMouse || pointer.pressed ? field.cellAt(pointer.mouseX, pointer.mouseY) : -1);
    }

    // Those that stay keep their items, and so the focus.
    function placeStops(): void {
        const wanted = new Set(stepping ? field.stops() : []);
        for (let row = stops.count - 1; row >= 0; --row) {
            if (!wanted.delete(stops.get(row).cell))
                stops.remove(row);
        }
        wanted.forEach(cell => stops.append({
                "cell": cell
            }));
    }

    // Or the next press would go to End turn, where the focus rests.
    function focusOn(cell: int): void {
        placeStops();
        for (let row = 0; row < stops.count; ++row) {
            if (stops.get(row).cell === cell)
                stopItems.itemAt(row).forceActiveFocus();
        }
    }

    clip: true
    onSteppingChanged: placeStops()
    onViewChanged: placeStops()

    Connections {
        function onGraspChanged(): void {
            root.placeStops();
            for (let row = 0; row < stopItems.count; ++row)
                (stopItems.itemAt(row) as Stop).name = root.desk.nameOfCell(stops.get(row).cell);
        }

        function onAttentionWanted(cell: int): void {
            following.cell = cell;
            following.running = root.stepping && root.desk.commanding;
        }

        target: root.desk
    }
    // Once the view has moved there.
    Timer {
        id: following

        property int cell

        interval: 1
        onTriggered: root.focusOn(cell)
    }
    TacticsField {
        id: field

        objectName: "tacticsField"
        anchors.fill: parent
        colours: Theme.tactics
        density: Theme.scale
        desk: root.desk
        reducedMotion: Theme.calm
    }
    Repeater {
        id: stopItems

        model: ListModel {
            id: stops
        }

        Stop {
            required property int cell
            readonly property real side: 80 * field.width / root.view.width
            readonly property point centre: root.view.width > 0 ? field.centreOf(cell) : Qt.point(0, 0)

            objectName: "cell-" + cell
            x: centre.x - side / 2
            y: centre.y - side / 2
            width: side
            height: side
            name: root.desk.nameOfCell(cell)
        }
    }
    Verb {
        action: Bindings.Cancel
        text: qsTr("Cancel")
        visible: root.desk.holding
        onTriggered: root.desk.cancel()
    }
    Gestures {
        id: gestures

        anchors.fill: parent
        pointer.acceptedButtons: Qt.AllButtons
        pointer.hoverEnabled: true
        pointer.onContainsMouseChanged: root.point()
        pointer.onPositionChanged: root.point()
        pointer.onClicked: mouse => {
            if (gestures.dragging || mouse.button === Qt.MiddleButton)
                return;
            if (mouse.button === Qt.LeftButton)
                root.desk.click(field.cellAt(mouse.x, mouse.y));
            else
                root.desk.cancel();
        }
        onPanned: (right, down) => field.panBy(right, down)
        onZoomed: (factor, about) => field.zoomBy(factor, about.x, about.y)
    }
    ZoomButtons {
        anchors.right: parent.right
        anchors.rightMargin: 4
        y: 8
        gestures: gestures
    }
    HintNote {
        y: 6
        text: root.desk.lesson
    }
    OrderBar {
        id: orders

        anchors.bottom: parent.bottom
        anchors.bottomMargin: 10
        x: 20
        desk: root.desk
    }
    Panel {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 12
        x: Math.max(orders.x + orders.width + Theme.gap, (root.width - width) / 2)
        width: Math.min(forecast.implicitWidth + 56, root.width - orders.width - 50)
        height: 52
        shape: Ornament.Button
        visible: forecast.text !== ""

        FittedWords {
            id: forecast

            objectName: "forecast"
            x: 24
            width: parent.width - 48
            height: parent.height - 8
            color: Theme.rubric
            text: root.desk.forecast
        }
    }
}
