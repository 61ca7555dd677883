pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// The company's perks, and a way to one that waits to be chosen.
Flow {
    id: root

    required property CampDesk camp

    signal choiceWanted

    spacing: 4

    Repeater {
        model: root.camp.perks

        Art {
            id: perk

            required property offerInfo modelData

            objectName: "perk-" + modelData.id
            width: 46
            activeFocusOnTab: true
            source: modelData.picture
            Accessible.role: Accessible.Graphic
            Accessible.name: modelData.tip.title

            HoverHandler {
                id: hover
            }
            TipSource {
                shown: hover.hovered
                tip: perk.modelData.tip
            }
        }
    }
    GiltButton {
        objectName: "choosePerk"
        height: 48
        highlighted: true
        size: Theme.labelSize
        //: A perk is a lasting bonus for all the player's pawns.
        text: qsTr("Choose a perk")
        visible: root.camp.perksOnOffer.length > 0
        onClicked: root.choiceWanted()
    }
}
