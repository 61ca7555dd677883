import QtQuick
import Sefer.Play

// A type of unit, with its tooltip.
Portrait {
    id: root

    required property unitInfo unit

    activeFocusOnTab: true
    ground: Theme.paleSaffron
    look: unit.look
    Accessible.role: Accessible.Graphic
    Accessible.name: unit.name

    HoverHandler {
        id: hover
    }
    TipSource {
        shown: hover.hovered && Hand.holding === ""
        tip: root.unit.tip
    }
}
