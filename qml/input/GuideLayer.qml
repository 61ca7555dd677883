pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// Shows where the keyboard or the gamepad stands, and what its keys do there.
Item {
    id: root

    required property Controls controls
    readonly property rect ring: controls.navigator.ring

    Rectangle {
        objectName: "ring"
        x: root.ring.x / Theme.scale - 5
        y: root.ring.y / Theme.scale - 5
        width: root.ring.width / Theme.scale + 10
        height: root.ring.height / Theme.scale + 10
        border.color: Theme.ink
        border.width: 7
        color: Theme.none
        radius: 14
        visible: root.ring.width > 0

        Rectangle {
            anchors.fill: parent
            anchors.margins: 1.5
            border.color: Theme.focus
            border.width: 4
            color: Theme.none
            radius: 12.5
        }
    }
    Lens {
        objectName: "hints"
        anchors.bottom: parent.bottom
        anchors.right: parent.right
        anchors.rightMargin: Theme.frameWidth
        width: hints.width + 24
        height: Theme.frameWidth + 1
        transformOrigin: Item.BottomRight
        visible: root.controls.hints.length > 0
        zoom: Math.min(Theme.zoom, 1.25)

        Rectangle {
            anchors.fill: parent
            border.color: Theme.gold
            border.width: 1.5
            color: Theme.navy
            radius: 9
        }
        Row {
            id: hints

            anchors.centerIn: parent
            spacing: 14

            Repeater {
                model: root.controls.hints

                Row {
                    id: hint

                    required property hintInfo modelData

                    spacing: 5

                    Rectangle {
                        width: Math.max(height, cap.visible ? cap.implicitWidth + 12 : 0)
                        height: 20
                        color: Theme.paper
                        radius: root.controls.device === Controls.Gamepad ? 10 : 4

                        Words {
                            id: cap

                            objectName: "cap-" + hint.modelData.text
                            anchors.centerIn: parent
                            font.bold: true
                            size: Theme.captionSize - 1
                            text: hint.modelData.cap
                            visible: hint.modelData.glyph === ""
                        }
                        Art {
                            anchors.centerIn: parent
                            width: 18
                            name: hint.modelData.glyph
                        }
                    }
                    Words {
                        height: 20
                        color: Theme.ivory
                        size: Theme.captionSize
                        text: hint.modelData.text
                    }
                }
            }
        }
    }
}
