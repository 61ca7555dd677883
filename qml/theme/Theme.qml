pragma Singleton

import QtQuick
import Sefer.Play

// The colours and shared sizes of the Play tab. Lengths are those of a 1600 × 900 window.
Colours {
    // Main keeps these two current.
    property size window: stage
    property Preferences preferences

    // The window's pixels to one of those lengths.
    readonly property real scale: Math.max(0.1, Math.min(window.width / stage.width, window.height / stage.height) * Math.min(interfaceScale, 1))
    readonly property real interfaceScale: preferences?.interfaceScale ?? 1
    // How much larger a Lens may show what it holds.
    readonly property real zoom: Math.max(interfaceScale, 1)
    readonly property bool calm: preferences?.reducedMotion ?? false
    readonly property int effectQuality: preferences?.effectQuality ?? 0

    readonly property size stage: Qt.size(1600, 900)
    readonly property int frameWidth: 26
    readonly property int barHeight: 143
    readonly property int landscapeHeight: 330
    readonly property int buttonHeight: 62
    readonly property int slotSize: 56
    readonly property size stand: Qt.size(188, 368)
    readonly property int gap: 10
    readonly property int padding: 28

    readonly property int logoSize: 132
    readonly property int bannerSize: 64
    readonly property int titleSize: 36
    readonly property int goldSize: 31
    readonly property int buttonSize: 27
    readonly property int labelSize: 21
    readonly property int nameSize: 18
    readonly property int captionSize: 16

    readonly property color rubric: "#A3262C"
    readonly property color good: "#1B7448"
    readonly property color well: "#EADBB4"
    readonly property color wellEdge: "#C9AE74"
    readonly property color paleCompany: "#BFE3DC"
    readonly property color paleSaffron: "#F7DFA4"
    readonly property color focus: "#5CF2E4"
    readonly property color fallen: "#6F7796"
    readonly property color dimmer: "#8C0F1838"
    readonly property color wood: "#5B3420"
    readonly property color carpetEdge: "#1C1219"
    readonly property color lightSquare: "#F3E6C2"
    readonly property color darkSquare: "#E4CF9C"
    readonly property color lightLastMove: "#F8D477"
    readonly property color darkLastMove: "#EFC35C"
    // From common to legendary.
    readonly property list<color> rarities: ["#9A8F80", "#2759B0", "#8A3F86", "#E08A1E"]
    readonly property list<color> paleRarities: ["#FFF8E6", "#DDE7F6", "#EEDDEE", "#FCE6BC"]
    readonly property color none: "transparent"
    // The styles of tactics. A cell is washed with its state's colour, and a unit's cell is outlined with it.
    readonly property var tactics: ({
            "hovered": Qt.color("#FFFDF4"),
            "reachable": Qt.color("#A8D2FFF6"),
            "threatened": Qt.color("#70E0362C"),
            "risky": Qt.color("#8CA562D8"),
            "path": Qt.color("#70FFF3B8"),
            "arrow": Qt.color("#FFD23E"),
            "aim": Qt.color("#80FFD66B"),
            "area": Qt.color("#A0F2711C"),
            "selected": Qt.color("#FFD23E"),
            "friendly": Qt.color("#5CF2E4"),
            "allied": Qt.color("#8FE06A"),
            "finished": Qt.color("#66303850"),
            "targetable": Qt.color("#F0281E"),
            "attacking": Qt.color("#FF8A1E"),
            "defending": Qt.color("#FFFFFF")
        })

    readonly property int quick: 120
    readonly property int slow: calm ? 0 : 320

    function art(name: string): url {
        return "qrc:/art/" + name + ".svg";
    }

    // The scale, with that of any Lens that the item lies in.
    function densityOf(item: Item): real {
        if (zoom === 1 || item === null)
            return scale;
        return item instanceof Lens ? scale * (item as Lens).zoom : densityOf(item.parent);
    }

    function pixels(width: real, height: real, item: Item): var {
        const density = densityOf(item);
        return Qt.size(Math.max(1, Math.round(width * density)), Math.max(1, Math.round(height * density)));
    }

    function clock(seconds: real): string {
        return Math.floor(seconds / 60) + ":" + String(Math.floor(seconds % 60)).padStart(2, "0");
    }

    function number(value: real): string {
        return value.toLocaleString(Qt.locale(Qt.uiLanguage), "f", 0);
    }
}
