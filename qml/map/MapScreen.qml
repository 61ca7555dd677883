pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// The campaign, a chapter to a page. Choosing a level leads back to where the player came from.
PlayScreen {
    id: root

    readonly property RoadMap map: game.map
    // Of levelInfo; a copy, since each reading of the map's own describes them afresh.
    readonly property var levels: Array.from(map.levels)
    property int pointedAt: -1
    readonly property levelInfo shown: levels[pointedAt] ?? levels.find(level => level.current) ?? levels[0]

    function turn(pages: int): void {
        pointedAt = -1;
        map.page = Math.max(0, Math.min(map.page + pages, map.pageCount - 1));
    }

    ready: landscape.ready

    Verb {
        action: Bindings.Speed
        text: qsTr("Next chapter")
        onTriggered: root.turn(root.map.page < root.map.pageCount - 1 ? 1 : -root.map.page)
    }
    Landscape {
        id: landscape

        anchors.fill: parent
        backdrop: root.levels[0].backdrop
        horizon: 300 + root.spare / 2
    }
    MapRoad {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: 66
        width: 1380
        height: 310
        levels: root.levels
        onPointedAt: index => root.pointedAt = index
        onChosen: id => {
            if (root.map.choose(id))
                root.game.leaveMap();
        }
    }
    Repeater {
        model: [-1, 1]

        GiltButton {
            required property int modelData

            objectName: modelData < 0 ? "previousPage" : "nextPage"
            x: (root.width - width) / 2 + modelData * 280
            y: 36
            z: 1
            dimmed: modelData < 0 ? root.map.page === 0 : root.map.page === root.map.pageCount - 1
            glyph: modelData < 0 ? "left" : "right"
            Accessible.name: modelData < 0 ? qsTr("Previous chapter") : qsTr("Next chapter")
            onClicked: root.turn(modelData)
        }
    }
    Panel {
        x: 44
        y: 38
        width: tally.implicitWidth + 116
        height: 58
        shape: Ornament.Cartouche

        Art {
            x: 32
            y: 12
            width: 30
            name: "star"
        }
        Words {
            id: tally

            objectName: "starTally"
            x: 72
            height: 54
            text: root.map.stars
        }
    }
    GiltButton {
        id: endless

        objectName: "endless"
        x: root.width - width - 44
        y: 36
        dimmed: !root.map.endlessOpen
        glyph: "endless"
        size: Theme.labelSize + 2
        text: root.map.endless.title
        visible: text !== ""
        onClicked: {
            if (root.map.chooseEndless())
                root.game.leaveMap();
        }

        TipSource {
            shown: endless.hovered
            tip: root.map.endless
        }
    }
    BottomBar {
        id: bar

        gold: root.game.session.gold

        LevelSummary {
            x: 330
            width: stars.x - x - Theme.padding
            height: 2 * bar.middle
            enemies: root.map.enemiesAt(root.shown.id)
            level: root.shown
        }
        StarList {
            id: stars

            x: settings.x - width - Theme.padding
            y: bar.middle - height / 2
            width: 360
            ink: Theme.ivory
            level: root.shown
        }
        SettingsButton {
            id: settings

            x: back.x - width - 18
            y: back.y
            game: root.game
        }
        BackButton {
            id: back

            objectName: "leaveMap"
            x: bar.width - width - 50
            y: bar.middle - 38
            onClicked: root.game.leaveMap()
        }
    }
    PageFrame {
        anchors.fill: parent
    }
    Heading {
        caption: root.map.caption
        title: root.map.title
    }
}
