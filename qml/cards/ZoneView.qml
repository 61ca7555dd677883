pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// One zone's cards in a row, which close up when there is no room. They are all children of the table.
Repeater {
    id: root

    required property Tabletop table
    required property bool far
    required property int zone
    // The row's middle, and the most that it may span.
    required property point middle
    required property real cardWidth
    property real span: cardWidth
    property real gap: 8
    property int form: CardView.Token
    property real level
    // The place that is kept free for a unit about to be deployed; negative for none.
    property int vacancy: -1
    readonly property int places: count + (vacancy >= 0 ? 1 : 0)
    readonly property real step: Math.min(cardWidth + gap, (span - cardWidth) / Math.max(places - 1, 1))

    function xOf(place: real): real {
        return middle.x + (place - (places - 1) / 2) * step;
    }

    model: table.desk.zone(far, zone)
    onItemAdded: (index, item) => table.welcome(item, far)
    onItemRemoved: (index, item) => table.dismiss(item)

    TableCard {
        required property int index
        readonly property int place: Math.max(index, 0)

        z: lifted ? 20 + root.level : root.level + place / 20
        width: root.cardWidth
        form: root.form
        home: Qt.point(root.xOf(place + (root.vacancy >= 0 && place >= root.vacancy ? 1 : 0)), root.middle.y)
        level: root.level
        rises: root.zone === DuelDesk.Hand && card.known && !root.far
        table: root.table
    }
}
