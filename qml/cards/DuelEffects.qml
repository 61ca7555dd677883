import QtQuick
import Sefer.Play

// What an event shows beside the cards on the table: numbers, missiles, banners, and the cards that leave.
Item {
    id: root

    required property Tabletop table
    property duelEventInfo event
    // The event's card, as it lay before the event.
    property cardInfo card
    property int form
    property real cardWidth
    property point spot
    property point target
    readonly property real progress: event.type === "" ? 1 : table.queue.progress
    // Quickly in, and out again at the end.
    readonly property real presence: Math.min(1, 6 * progress, 6 * (1 - progress))
    readonly property point stage: Qt.point(430, table.line)
    readonly property bool spotlit: event.type === "revealed" || event.type === "countered" || event.type === "discarded" || ((event.type === "played" || event.type === "chose") && event.card.known && (event.far || !table.match.seated))
    readonly property var bursts: ({
            "damaged": "thud",
            "died": "puff",
            "healed": "leaf",
            "summoned": "glint",
            "armoured": "ward",
            "deflected": "ward"
        })

    function begin(next: duelEventInfo, former: cardInfo, formerForm: int, formerWidth: real, at: point): void {
        card = former;
        form = formerForm;
        cardWidth = formerWidth;
        spot = at;
        target = table.spotOf(next.target);
        event = next;
        const signs = {
            "damaged": ["−" + next.amount, Theme.red],
            "healed": ["+" + next.amount, Theme.good],
            "armoured": ["+" + next.amount, Theme.fallen],
            "dodged": [qsTr("Dodged"), Theme.navy],
            "deflected": [qsTr("Deflected"), Theme.navy]
        };
        if (next.type in bursts && !Theme.calm)
            burst.createObject(root, {
                "table": table,
                "piece": next.piece,
                "delay": next.type === "summoned" ? Theme.slow / table.queue.speed : 0,
                "source": Theme.art("effects/" + bursts[next.type])
            });
        if (next.type in signs)
            sign.createObject(root, {
                "spot": Qt.point(at.x, at.y - 36),
                "text": signs[next.type][0],
                "color": signs[next.type][1]
            });
    }

    Component {
        id: burst

        Burst {}
    }
    // It outlasts its event, so that all the blows of a volley are seen together.
    Component {
        id: sign

        FloatingSign {}
    }
    CardPicture {
        objectName: "leaving"
        x: root.spot.x - width / 2
        y: root.spot.y - height / 2 + (Theme.calm ? 0 : root.event.type === "died" ? 26 : -40) * root.progress
        width: root.cardWidth
        card: root.event.type === "died" ? root.card : root.event.card
        form: root.form
        opacity: 1 - root.progress * root.progress
        rotation: root.event.type === "died" && !Theme.calm ? 14 * root.progress : 0
        visible: root.event.type === "died" || (root.event.type === "played" && !root.spotlit && root.form === CardView.InHand)
    }
    Art {
        objectName: "aftermath"
        x: root.spot.x - width / 2
        y: root.spot.y - height / 2
        width: 96
        opacity: root.presence
        scale: Theme.calm ? 1 : 0.6 + 0.6 * root.progress
        source: Theme.art("duel/aftermath")
        visible: root.event.type === "aftermath"
    }
    Art {
        id: missile

        readonly property point way: Qt.point(root.target.x - root.spot.x, root.target.y - root.spot.y)
        readonly property real arc: 50 + Math.abs(way.x) / 7

        objectName: "missile"
        x: root.spot.x + way.x * root.progress - width / 2
        y: root.spot.y + way.y * root.progress - 4 * arc * root.progress * (1 - root.progress) - height / 2
        width: 84
        rotation: Math.atan2(way.y - 4 * arc * (1 - 2 * root.progress), way.x) * 180 / Math.PI
        source: visible ? root.event.shot : ""
        visible: root.event.type === "fired"
    }
    Arrow {
        colour: Theme.tactics.targetable
        from: root.stage
        opacity: root.presence
        to: root.target
        visible: root.spotlit && root.event.target !== "0"
    }
    CardPicture {
        readonly property real way: Theme.calm ? 1 : Math.min(1, 6 * root.progress)

        objectName: "spotlight"
        x: root.spot.x + (root.stage.x - root.spot.x) * way - width / 2
        y: root.spot.y + (root.stage.y - root.spot.y) * way - height / 2
        width: 270
        card: root.event.card
        form: CardView.InHand
        opacity: root.presence
        scale: 0.4 + 0.6 * way
        visible: root.spotlit

        FloatingSign {
            lasts: true
            color: Theme.red
            spot: Qt.point(parent.width / 2, parent.height / 4)
            text: root.event.type === "countered" ? qsTr("Countered") : qsTr("Discarded")
            visible: root.event.type === "countered" || root.event.type === "discarded"
        }
    }
    Panel {
        objectName: "banner"
        x: 820 - width / 2
        y: root.table.line - height / 2
        width: 480
        height: 96
        fill: root.event.far || root.event.type === "fatigued" ? Theme.paleSaffron : Theme.paleCompany
        opacity: root.presence
        shape: Ornament.Cartouche
        visible: root.event.type === "began" || root.event.type === "fatigued"

        FittedWords {
            anchors.fill: parent
            anchors.leftMargin: 50
            anchors.rightMargin: 50
            anchors.bottomMargin: 6
            size: Theme.titleSize
            text: {
                if (root.event.type === "fatigued")
                    return qsTr("The deck is empty");
                if (root.table.match.seated)
                    //: On a banner over the table of a card duel.
                    return root.event.far ? qsTr("Opponent’s turn") : qsTr("Your turn");
                return root.table.match.seats[root.event.far ? root.table.desk.far.seat : root.table.desk.near.seat]?.name ?? "";
            }
        }
    }
}
