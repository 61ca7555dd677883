pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// The orders of the soldier in hand. A compound one adds its choices to the row while it is open.
Row {
    id: root

    required property TacticsDesk desk

    spacing: 2

    // By their number, so that a button keeps the focus when its order is chosen.
    Repeater {
        model: root.desk.orders.length

        GiltButton {
            id: button

            required property int index
            property orderInfo info

            objectName: "order-" + info.key
            width: 70
            height: 72
            dimmed: !info.ready
            highlighted: info.chosen
            Accessible.name: info.tip.title
            onClicked: root.desk.chooseOrder(info.order)

            Binding on info {
                value: root.desk.orders[button.index]
                when: button.index < root.desk.orders.length
                restoreMode: Binding.RestoreNone
            }

            Art {
                anchors.centerIn: parent
                anchors.verticalCenterOffset: button.down ? -1 : -4
                width: 44
                opacity: button.info.ready ? 1 : 0.5
                source: button.info.picture
            }
            Badge {
                count: button.info.rest
                visible: count > 0
            }
            TipSource {
                shown: button.hovered || button.visualFocus
                tip: button.info.tip
            }
        }
    }
}
