import QtQuick
import Sefer.Play

// Takes the pointer to a Picker, and draws the targeting line. The screen says what lies where.
MouseArea {
    id: root

    required property Picker picker
    // What lies at the pointer; empty for nothing.
    required property string under
    // The middles of that, and of the picker's anchor.
    required property point underAt
    required property point anchorAt
    property bool lined: true
    // A drag of fewer milliseconds is taken for a slip of the hand.
    property int shortestDrag
    property point pointer
    property point pressedAt
    property real pressedWhen
    property alias thickness: line.thickness
    readonly property bool aimed: (containsMouse || pressed) && Array.from(picker.choices).includes(under)

    signal aboutToPick

    cursorShape: aimed ? Qt.PointingHandCursor : Qt.ArrowCursor
    hoverEnabled: true
    preventStealing: true

    onPressed: mouse => {
        pointer = pressedAt = Qt.point(mouse.x, mouse.y);
        pressedWhen = Date.now();
        picker.press(under);
    }
    onPositionChanged: mouse => {
        pointer = Qt.point(mouse.x, mouse.y);
        if (pressed && Math.hypot(mouse.x - pressedAt.x, mouse.y - pressedAt.y) > drag.threshold)
            picker.drag();
    }
    onReleased: mouse => {
        pointer = Qt.point(mouse.x, mouse.y);
        aboutToPick();
        if (picker.dragging && Date.now() - pressedWhen < shortestDrag)
            picker.cancel();
        else
            picker.release(under);
    }
    onCanceled: picker.cancel()

    Arrow {
        id: line

        objectName: "targetLine"
        colour: root.aimed ? Theme.gold : Theme.disabled
        from: root.anchorAt
        to: root.aimed ? root.underAt : root.pointer
        visible: root.lined && root.picker.anchor !== "" && (root.aimed || root.picker.dragging)
    }
    Verb {
        action: Bindings.Cancel
        text: qsTr("Cancel")
        visible: root.picker.cancellable
        onTriggered: root.picker.cancel()
    }
}
