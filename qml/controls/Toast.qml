import QtQuick
import Sefer.Play

// A sentence that shows for a few seconds, such as the reason for a refusal.
Lens {
    id: root

    function show(text: string, colour: color): void {
        panel.fill = colour;
        words.text = text;
        opacity = 0.2;
        showing.restart();
    }

    function hide(): void {
        showing.stop();
        opacity = 0;
    }

    width: words.implicitWidth + 130
    height: 66
    opacity: 0
    transformOrigin: Item.Top
    visible: opacity > 0
    zoom: Math.min(Theme.zoom, (parent.width - 2 * Theme.frameWidth) / width)

    Panel {
        id: panel

        anchors.fill: parent
        shape: Ornament.Cartouche
    }
    Words {
        id: words

        objectName: "toast"
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -2
        color: Theme.ivory
        size: Theme.labelSize + 2
        Accessible.role: Accessible.AlertMessage
        Accessible.name: text
    }
    SequentialAnimation {
        id: showing

        NumberAnimation {
            target: root
            property: "opacity"
            to: 1
            duration: Theme.quick
        }
        PauseAnimation {
            duration: 3000
        }
        NumberAnimation {
            target: root
            property: "opacity"
            to: 0
            duration: Theme.slow
        }
    }
}
