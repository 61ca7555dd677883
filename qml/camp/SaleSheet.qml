pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// Selling many items at once.
Sheet {
    id: root

    required property StashDesk stash

    objectName: "saleSheet"
    title: qsTr("Sell from the stash")
    panelWidth: 720

    buttons: GiltButton {
        focus: true
        text: qsTr("Cancel")
        onClicked: root.close()
    }

    Repeater {
        model: root.visible ? [StashDesk.Spare, StashDesk.Shown] : []

        ChoiceRow {
            required property int modelData
            readonly property bool spare: modelData === StashDesk.Spare

            objectName: spare ? "sellSpare" : "sellShown"
            width: root.bodyWidth
            //: %1 is the gold that selling them all brings.
            detail: qsTr("%n item(s) for %1 gold", "", root.stash.countOf(modelData)).arg(Theme.number(root.stash.priceOf(modelData)))
            glyph: "coin"
            //: A choice of what to sell: items that no pawn needs and that have no twin to merge with.
            text: spare ? qsTr("What nobody needs, and merges with nothing")
                //: A choice of what to sell: every item that passes the stash's filter.
                : qsTr("All that the stash now shows")
            onClicked: {
                if (root.stash.sellLot(modelData))
                    root.close();
            }
        }
    }
}
