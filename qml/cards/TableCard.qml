import QtQuick
import Sefer.Play

// A card in a zone. It glides there from where it last was, and acts out the events that are its own.
Item {
    id: root

    required property cardInfo card
    required property Tabletop table
    required property int form
    // Its middle when it is at rest.
    required property point home
    // A card of a higher level lies over one of a lower.
    property real level
    property bool rises
    property point origin
    property real restX: home.x
    property real restY: home.y
    property real arrival: 1
    readonly property bool picked: table.picked === card.key
    readonly property bool carried: picked && table.carrying
    readonly property bool lit: table.choices.includes(card.key)
    readonly property bool raised: rises && (picked || (table.hovered === root && !table.picker.dragging))
    readonly property string deed: table.event.piece === card.key ? table.event.type : ""
    readonly property real progress: deed === "" || Theme.calm ? 0 : table.queue.progress
    readonly property real swell: Math.sin(Math.PI * progress)
    // It draws back, strikes, and returns.
    readonly property real lunge: deed !== "attacked" ? 0 : progress < 0.7 ? 0.72 * Math.pow(progress / 0.7, 2) * (3 * progress / 0.7 - 2) : 0.72 * (1 - progress) / 0.3
    readonly property point victim: deed === "attacked" ? table.spotOf(table.event.target) : home
    readonly property real sway: deed === "damaged" ? 7 * Math.sin(5 * Math.PI * progress) * (1 - progress) : deed === "dodged" ? 40 * swell : 0
    readonly property point middle: carried ? table.pointer : Qt.point(origin.x + (restX - origin.x) * arrival + (victim.x - restX) * lunge + sway, origin.y + (restY - origin.y) * arrival + (victim.y - restY) * lunge)
    readonly property bool lifted: raised || carried || deed === "attacked" || arrival < 1

    function glideFrom(spot: point): void {
        origin = spot;
        if (!Theme.calm)
            gliding.restart();
    }

    objectName: "card-" + card.key
    x: middle.x - width / 2
    y: middle.y - height / 2
    height: picture.height

    Behavior on restX {
        NumberAnimation {
            duration: Theme.slow * 0.7
            easing.type: Easing.OutCubic
        }
    }
    Behavior on restY {
        NumberAnimation {
            duration: Theme.slow * 0.7
            easing.type: Easing.OutCubic
        }
    }

    // Apart from the card, whose rising would change the order of the stops.
    Stop {
        objectName: "stop-" + root.card.key
        parent: root.table
        x: root.home.x - width / 2
        y: root.home.y + root.height / 2 - height
        z: root.level + root.home.x / root.table.width
        width: root.width
        height: root.height + (root.rises ? 18 : 0)
        visible: root.level >= root.table.floor
        activeFocusOnTab: activeFocus || root.lit || root.picked || (root.card.known && root.table.picked === "")
        name: root.card.summary
    }
    NumberAnimation {
        id: gliding

        target: root
        property: "arrival"
        from: 0
        to: 1
        duration: Theme.slow / root.table.queue.speed
        easing.type: Easing.OutCubic
    }
    Item {
        width: root.width
        height: root.height
        y: root.raised && !root.carried ? -18 : 0
        scale: (root.carried ? 0.8 : 1) + (Array.of("triggered", "changed", "summoned", "healed", "armoured", "deflected").includes(root.deed) ? 0.14 * root.swell : 0)

        Behavior on y {
            NumberAnimation {
                duration: Theme.quick
            }
        }

        Rectangle {
            readonly property color tone: root.picked || root.deed === "triggered" || root.table.hint.includes(root.card.key) ? Theme.tactics.selected : root.table.picked === "" ? Theme.tactics.allied : Theme.tactics.targetable

            objectName: "glow"
            anchors.fill: parent
            anchors.margins: root.form === CardView.OnBoard || root.form === CardView.Champion ? -2 : -1
            border.color: tone
            border.width: 3.5
            color: Qt.alpha(tone, 0.4)
            radius: root.form === CardView.Token ? width / 2 : 16
            visible: root.lit || root.picked || root.deed === "triggered"
        }
        CardPicture {
            id: picture

            width: root.width
            card: root.card
            form: root.form
        }
    }
}
