pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// A camera's buttons, for those without a wheel or a second finger.
Column {
    id: root

    required property Gestures gestures
    property bool nearest
    property bool farthest

    Repeater {
        model: [1.6, 1 / 1.6]

        GiltButton {
            id: lens

            required property real modelData
            readonly property bool closer: modelData > 1

            objectName: closer ? "zoomIn" : "zoomOut"
            height: 54
            dimmed: closer ? root.nearest : root.farthest
            glyph: closer ? "zoom-in" : "zoom-out"
            Accessible.name: closer ? qsTr("Zoom in") : qsTr("Zoom out")
            onClicked: root.gestures.zoomed(modelData, root.gestures.middle)

            Verb {
                action: lens.closer ? Bindings.ZoomIn : Bindings.ZoomOut
                text: lens.closer ? qsTr("Zoom in") : qsTr("Zoom out")
                onTriggered: lens.clicked()
            }
        }
    }
    GiltButton {
        objectName: "pan"
        height: 54
        glyph: "dpad"
        highlighted: root.gestures.steering
        visible: root.gestures.pannable || root.gestures.steering
        //: Button: let the direction keys move the view.
        Accessible.name: qsTr("Pan with the keys that move")
        onClicked: root.gestures.steering = !root.gestures.steering
    }
}
