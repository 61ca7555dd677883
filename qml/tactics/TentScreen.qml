pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Sefer.Play

// Where a scenario is chosen or a skirmish set up.
PlayScreen {
    id: root

    readonly property WarTent tent: game.tent
    readonly property gameInfo info: Array.from(game.matches.games).find(one => one.key === "tactics")

    ready: landscape.ready

    Landscape {
        id: landscape

        anchors.fill: parent
        backdrop: Theme.art("scenes/camp")
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 114
        height: root.height - Theme.barHeight - y - 4
        spacing: 4

        Panel {
            width: 380
            height: parent.height

            ChoiceList {
                id: list

                x: 22
                y: 22
                width: parent.width - 2 * x
                height: skirmish.y - y - Theme.gap
                model: Array.from(root.tent.scenarios)
                spacing: 4

                delegate: ChoiceRow {
                    required property scenarioInfo modelData

                    objectName: "scenario-" + modelData.key
                    width: list.rowWidth
                    height: 49
                    glyph: modelData.won ? "laurel" : ""
                    highlighted: root.tent.chosen === modelData.key
                    text: modelData.name
                    Accessible.description: modelData.detail
                    onClicked: root.tent.chosen = modelData.key
                }
            }
            ChoiceRow {
                id: skirmish

                objectName: "skirmish"
                x: list.x
                y: parent.height - height - 28
                width: list.width
                height: 49
                glyph: "dice"
                highlighted: root.tent.chosen === ""
                text: qsTr("Skirmish")
                onClicked: root.tent.chosen = ""
            }
        }
        Panel {
            width: 660
            height: parent.height

            FittedWords {
                objectName: "scenarioTitle"
                x: Theme.padding
                y: 14
                width: parent.width - 2 * x
                size: Theme.titleSize
                text: root.tent.title
            }
            MapPreview {
                x: Theme.padding
                y: 66
                width: parent.width - 2 * x
                height: story.y - y - Theme.gap
                density: Theme.scale
                tent: root.tent
            }
            Flickable {
                id: story

                x: Theme.padding + 4
                y: (options.visible ? options.y - 6 : parent.height - Theme.padding - 4) - height
                width: parent.width - 2 * x
                height: Math.min(contentHeight, 210)
                boundsBehavior: Flickable.StopAtBounds
                clip: true
                contentHeight: briefing.height + 4
                T.ScrollBar.vertical: Scroller {}

                Prose {
                    id: briefing

                    objectName: "briefing"
                    width: story.width - 12
                    size: Theme.nameSize
                    text: root.tent.briefing
                }
            }
            SkirmishOptions {
                id: options

                x: story.x
                y: parent.height - height - Theme.padding - 4
                width: story.width
                tent: root.tent
                visible: root.tent.chosen === ""
            }
        }
        SeatingPanel {
            id: seating

            width: 480
            height: parent.height
            tent: root.tent
        }
    }
    HomeBar {
        game: root.game
        info: root.info
        onBegun: root.tent.begin(seating.turnSeconds)
    }
    PageFrame {
        anchors.fill: parent
    }
    Heading {
        //: Over the word "Tactics".
        caption: qsTr("Turn by turn")
        title: root.info.title
    }
}
