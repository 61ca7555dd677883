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
            detail: qsTr("%n item(s) for %1 gold", "", root.stash.countOf(modelData)).arg(Theme.number(root.stash.priceOf(modelData)))
            glyph: "coin"
            text: spare ? qsTr("What nobody needs, and merges with nothing") : qsTr("All that the stash now shows")
            onClicked: {
                if (root.stash.sellLot(modelData))
                    root.close();
            }
        }
    }
}
