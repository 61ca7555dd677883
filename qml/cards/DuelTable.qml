pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// Both sides' zones, and the picking of cards from them.
Tabletop {
    id: root

    readonly property rect field: Qt.rect(270, 150, 1100, 392)
    readonly property bool inField: pointer.x > field.left && pointer.x < field.right && pointer.y > field.top && pointer.y < field.bottom
    readonly property bool inCancelZone: picker.dragging && pointer.x > field.left && pointer.x < field.right && pointer.y >= field.bottom
    readonly property bool offering: desk.phase === DuelDesk.Choice && offer.count > 0
    // The offer steps aside while the player looks at the table, or aims.
    property bool peeking
    readonly property bool offerInFront: offering && !peeking && picked === ""

    readonly property real offerWidth: offer.step * offer.count
    // What has just been picked or hit is not inspected, or its effect would be hidden.
    property var spared: null
    readonly property var inspected: picked === "" && !effects.spotlit && hovered !== spared ? hovered : null

    function cardAt(spot: point): var {
        const isHit = item => item.visible && !item.carried && Math.abs(spot.x - item.home.x) < item.width / 2 && Math.abs(spot.y - item.home.y) < item.height / 2;
        const hits = Object.values(cards).filter(item => isHit(item) && item.level >= floor);
        return hits.sort((a, b) => b.level - a.level || b.home.x - a.home.x)[0] ?? null;
    }

    function pickAt(): string {
        const key = hovered?.card.key ?? "";
        if (!desk.commanding || inCancelZone)
            return "";
        if (!inField || key === picker.anchor || !(deploying || casting))
            return key;
        return casting ? "play" : desk.slotBehind(placeAt(pointer.x));
    }

    // How many units of the near row stand to the left of that x, when it has no gap.
    function placeAt(at: real): int {
        return Math.max(0, Math.min(Math.round((at - ownBoard.middle.x) / (ownBoard.cardWidth + ownBoard.gap) + ownBoard.count / 2), ownBoard.count));
    }

    width: Theme.stage.width
    height: Theme.stage.height - Theme.barHeight
    floor: offerInFront ? offer.level : 0
    hovered: (picks.containsMouse || picks.pressed) && cardCount > 0 ? cardAt(pointer) : null
    pointer: picks.pointer
    onHoveredChanged: spared = null
    onOfferingChanged: peeking = false

    // It is told before the zones change.
    Connections {
        function onEventChanged(): void {
            const event = root.desk.event;
            const item = root.cards[event.piece];
            if (item && !(event.type === "played" && event.piece in root.spots && !event.far && root.match.live))
                root.remember(event.piece, item.home);
            effects.begin(event, item?.card ?? event.card, item?.form ?? CardView.InHand, item?.width ?? 150, root.spotOf(event.piece));
            if (event.type === "played" && effects.spotlit)
                root.remember(event.piece, effects.stage);
        }

        target: root.desk
    }
    Rectangle {
        x: root.field.x + 14
        y: root.line + 6
        width: root.field.width - 28
        height: 162
        border.color: Theme.focus
        border.width: 2
        color: Qt.alpha(Theme.focus, root.inField ? 0.2 : 0.08)
        radius: 16
        visible: root.deploying || root.casting

        Stop {
            objectName: "playHere"
            anchors.centerIn: parent
            width: 200
            height: 100
            name: qsTr("Play the card")
            visible: root.casting
        }
    }
    Repeater {
        model: root.deploying ? ownBoard.count + 1 : 0

        Stop {
            required property int index

            objectName: "slot-" + index
            x: ownBoard.middle.x + (index - ownBoard.count / 2) * (ownBoard.cardWidth + ownBoard.gap) - width / 2
            y: ownBoard.middle.y - height / 2
            width: 60
            height: 140
            //: For screen readers: where a unit is put in its row. %1 is a number.
            name: qsTr("Place %1").arg(index + 1)
        }
    }
    // The zones at the left mirror each other about the line.
    Repeater {
        model: 10

        ZoneView {
            required property int index
            readonly property int kind: index % 5

            cardWidth: [190, 84, 84, 46, 60][kind]
            far: index < 5
            form: kind === 0 ? CardView.Champion : CardView.Token
            gap: 0
            middle: Qt.point([150, 102, 198, 104, 226][kind], root.line + (far ? -1 : 1) * [104, 244, 244, 311, 311][kind])
            span: [190, 84, 84, 130, 104][kind]
            table: root
            zone: [DuelDesk.Champion, DuelDesk.Weapon, DuelDesk.Skill, DuelDesk.Secrets, DuelDesk.Quests][kind]
        }
    }
    ZoneView {
        cardWidth: 136
        far: true
        form: CardView.OnBoard
        middle: Qt.point(820, root.line - 86)
        span: 1060
        table: root
        zone: DuelDesk.Board
    }
    ZoneView {
        id: ownBoard

        cardWidth: 136
        far: false
        form: CardView.OnBoard
        middle: Qt.point(820, root.line + 86)
        span: 1060
        table: root
        vacancy: root.deploying && root.inField ? root.placeAt(root.pointer.x) : root.picker.anchor.startsWith("at") ? Number(root.picker.anchor.slice(2)) : -1
        zone: DuelDesk.Board
    }
    CardPicture {
        objectName: "deployed"
        x: ownBoard.xOf(ownBoard.vacancy) - width / 2
        y: ownBoard.middle.y - height / 2
        width: ownBoard.cardWidth
        card: root.cards[root.picked]?.card ?? root.event.card
        form: CardView.OnBoard
        opacity: root.deploying ? 0.45 : 0.9
        visible: ownBoard.vacancy >= 0
    }
    ZoneView {
        cardWidth: 104
        far: true
        form: CardView.InHand
        gap: -24
        level: 1
        middle: Qt.point(820, 104)
        span: 760
        table: root
        zone: DuelDesk.Hand
    }
    ZoneView {
        // Smaller, not closer, so that none hides its neighbour's health.
        cardWidth: Math.min(152, span / Math.max(count, 1) + 2)
        far: false
        form: CardView.InHand
        gap: -2
        level: 2
        middle: Qt.point(830, 650)
        span: 1080
        table: root
        zone: DuelDesk.Hand
    }
    Rectangle {
        objectName: "cancelZone"
        x: root.field.x + 14
        y: root.field.bottom + 4
        z: 3
        width: root.field.width - 28
        height: root.height - y - 4
        border.color: Theme.paleGold
        border.width: 2
        color: Qt.alpha(Theme.navy, root.inCancelZone ? 0.8 : 0.55)
        radius: 16
        visible: root.picker.dragging

        Words {
            anchors.centerIn: parent
            color: Theme.ivory
            size: Theme.buttonSize
            text: qsTr("Let go here to cancel")
        }
    }
    Rectangle {
        x: root.field.x + 14
        y: 172
        z: 4
        width: root.field.width - 28
        height: 372
        color: Qt.alpha(Theme.navy, 0.85)
        radius: 16
        visible: root.offerInFront

        Words {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 4
            color: Theme.paleGold
            size: Theme.buttonSize
            //: Over two or three cards.
            text: qsTr("Choose one")
        }
    }
    ZoneView {
        id: offer

        cardWidth: root.offerInFront ? 226 : 122
        far: false
        form: CardView.InHand
        gap: 24
        level: 5
        middle: Qt.point(820, root.offerInFront ? 378 : 116)
        span: 1040
        table: root
        zone: DuelDesk.Offer
    }
    DuelEffects {
        id: effects

        anchors.fill: parent
        z: 30
        table: root
    }
    Arrow {
        objectName: "hintLine"
        z: 31
        colour: Theme.tactics.arrow
        from: visible ? root.spotOf(root.hint[0]) : Qt.point(0, 0)
        to: root.cards[root.hint[root.hint.length - 1]]?.home ?? Qt.point(ownBoard.xOf(Number(root.hint[1]?.slice(2)) - 0.5) || ownBoard.middle.x, ownBoard.middle.y)
        visible: root.hint.length > 1 && root.picked === "" && root.desk.commanding
    }
    PickLayer {
        id: picks

        anchors.fill: parent
        z: 32
        anchorAt: root.picker.anchor.startsWith("at") ? Qt.point(ownBoard.xOf(ownBoard.vacancy), ownBoard.middle.y) : root.spotOf(root.picker.anchor)
        lined: !root.deploying && !root.casting
        picker: root.picker
        shortestDrag: 180
        under: root.pickAt()
        underAt: root.hovered?.home ?? pointer
        onAboutToPick: {
            root.spared = root.hovered;
            root.remember(root.picked, root.carrying ? pointer : anchorAt);
        }
        // A skill that needs no target is used by its click.
        onClicked: {
            if (root.casting && !root.cards[root.picked].rises) {
                picker.press("play");
                picker.release("play");
            }
        }
    }
    Chip {
        objectName: "peek"
        x: root.field.right - width - 24
        y: 178
        z: 33
        text: root.peeking ? qsTr("Show the choice") : qsTr("Show the table")
        visible: root.offering && root.picked === ""
        onClicked: root.peeking = !root.peeking
    }
}
