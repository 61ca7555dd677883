import QtQuick
import Sefer.Play

// What the cards on a duel's table know of it: what is picked, what is being shown, and where each of them lies.
Item {
    id: root

    required property DuelDesk desk
    required property MatchTable match
    readonly property Picker picker: match.picker
    readonly property EventQueue queue: match.queue
    readonly property duelEventInfo event: desk.event
    readonly property real line: 370
    property point pointer
    readonly property var choices: desk.commanding ? Array.from(picker.choices) : []
    readonly property var hint: Array.from(match.hint)
    // The card that the command under way begins with.
    property string picked
    readonly property bool deploying: choices.includes("at0")
    readonly property bool casting: choices.includes("play")
    // A card that needs no target follows the pointer, and any other draws a line.
    readonly property bool carrying: picker.dragging && (deploying || casting) && (cards[picked]?.rises ?? false)
    // The TableCard under the pointer, or null.
    property var hovered: null
    // By key: the cards on the table, and where those that have left it were last.
    readonly property var cards: ({})
    readonly property var spots: ({})
    // The cards below this level are covered.
    property real floor
    property int cardCount

    function deckSpot(far: bool): point {
        return Qt.point(1420, far ? 104 : 690);
    }

    function spotOf(key: string): point {
        return cards[key]?.home ?? spots[key] ?? Qt.point(150, event.far ? 265 : 475);
    }

    // A copy, since a point that is read from a property follows that property.
    function remember(key: string, spot: point): void {
        spots[key] = Qt.point(spot.x, spot.y);
    }

    function welcome(item: var, far: bool): void {
        const key = item.card.key;
        const isDealt = event.type === "drew" || event.type === "mulliganed";
        // Without an event, the table is just being laid.
        if (event.type !== "")
            item.glideFrom(cards[key]?.middle ?? spots[key] ?? (isDealt ? deckSpot(far) : Qt.point(item.home.x, line)));
        cards[key] = item;
        cardCount = Object.keys(cards).length;
    }

    function dismiss(item: var): void {
        const key = Object.keys(cards).find(one => cards[one] === item);
        if (key !== undefined)
            delete cards[key];
        cardCount = Object.keys(cards).length;
    }

    Connections {
        function onChanged(): void {
            if (!root.picker.anchor.startsWith("at"))
                root.picked = root.picker.anchor;
        }

        target: root.picker
    }
}
