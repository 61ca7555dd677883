import QtQuick
import Sefer.Play

// The coffeehouse behind its screens. A wide window loses the floor, not the people.
Backdrop {
    width: parent.width
    height: Math.max(parent.height, width * Theme.stage.height / Theme.stage.width)
    centred: true
    density: Theme.scale
    layered: false
    pictureSize: Theme.stage
    source: Theme.art("scenes/coffeehouse")
}
