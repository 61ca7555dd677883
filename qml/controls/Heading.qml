import QtQuick
import Sefer.Play

// The cartouche at the top of a screen.
Panel {
    id: root

    property string caption
    property string title

    anchors.horizontalCenter: parent.horizontalCenter
    y: 17
    z: 1
    width: 470
    height: 94
    shape: Ornament.Cartouche

    Repeater {
        model: 2

        Art {
            required property int index

            x: index ? parent.width - 54 : 30
            y: 33
            width: 24
            name: "tulip"
            rotation: index ? 90 : -90
        }
    }
    FittedWords {
        objectName: "headingCaption"
        x: 56
        y: 14
        width: root.width - 112
        color: Theme.rubric
        font.letterSpacing: 1
        size: Theme.captionSize - 1
        text: Theme.preferences?.inCapitals(root.caption) ?? ""
    }
    FittedWords {
        x: 60
        y: 34
        width: root.width - 120
        height: 42
        size: Theme.titleSize
        text: root.title
    }
}
