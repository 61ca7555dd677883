pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

FocusScope {
    id: root

    required property Game game
    readonly property BattleFlow battle: game.battle
    readonly property bool preparing: battle.phase === BattleFlow.Preparing
    readonly property bool fighting: battle.phase === BattleFlow.Fighting
    // A taller window gives its extra height to the lanes and the sky, a wider one a little to the columns.
    readonly property real spare: height - Theme.stage.height
    readonly property size boardSize: Qt.size(Math.min(width - 155, 1700), 400 + spare * 0.6)
    readonly property rect board: Qt.rect((width - boardSize.width) / 2, height - 160 - boardSize.height, boardSize.width, boardSize.height)

    function proceed(): void {
        if (preparing)
            battle.start();
        else if (result.perkWaits)
            perks.open();
        else if (!fighting)
            battle.prepare();
    }

    focus: true
    Keys.onReturnPressed: proceed()
    Keys.onEnterPressed: proceed()
    Keys.onSpacePressed: battle.paused = fighting && !battle.paused
    Keys.onEscapePressed: game.goToCamp()

    FrameAnimation {
        running: !root.battle.paused
        onTriggered: root.battle.advance(frameTime)
    }
    Landscape {
        anchors.fill: parent
        backdrop: root.battle.level.backdrop
        board: root.board
        cells: root.battle.cells
        horizon: root.board.y - 6
    }
    Field {
        anchors.fill: parent
        battle: root.battle
        board: root.board
    }
    ArmyGauge {
        x: 40
        battle: root.battle
        side: 0
    }
    ArmyGauge {
        x: root.width - width - 40
        battle: root.battle
        side: 1
    }
    Ribbon {
        battle: root.battle
    }
    Item {
        anchors.fill: parent
        visible: root.preparing

        LineUps {
            x: 40
            y: 108
            battle: root.battle
        }
        HintNote {
            y: 164
            text: root.battle.level.hint
        }
        Panel {
            x: root.width - width - 40
            y: 108
            width: 370
            height: stars.height + 36
            visible: root.battle.level.stars.length > 0

            StarList {
                id: stars

                x: 22
                y: 15
                width: parent.width - 46
                lastRuledOut: !root.battle.keepsHandicap
                level: root.battle.level
            }
        }
    }
    BottomBar {
        id: bar

        gold: root.game.session.gold

        DropArea {
            anchors.fill: parent
            keys: ["pawn"]
        }
        Row {
            x: (bar.width - width) / 2 - 46
            y: bar.height - Theme.frameWidth - height - 1
            spacing: 6

            Repeater {
                model: root.battle.pawns.length

                PawnPortrait {
                    required property int index

                    battle: root.battle
                    ground: index % 2 ? Theme.paleSaffron : Theme.paleCompany
                    pawn: root.battle.pawns[index]
                }
            }
        }
        PreparationButtons {
            anchors.right: parent.right
            anchors.rightMargin: 50
            y: bar.middle - 38
            enabled: visible
            game: root.game
            visible: root.preparing
        }
        PaceButtons {
            anchors.right: parent.right
            anchors.rightMargin: 40
            y: bar.middle - 38
            battle: root.battle
            enabled: root.fighting
            visible: !root.preparing
        }
    }
    PageFrame {
        anchors.fill: parent
    }
    Heading {
        caption: root.battle.level.caption
        title: root.battle.level.name
    }
    ResultPanel {
        id: result

        anchors.horizontalCenter: parent.horizontalCenter
        y: 118 + root.spare / 3
        game: root.game
        onPerkWanted: perks.open()
        onReportWanted: report.open()
    }
    ReportSheet {
        id: report

        battle: root.battle
    }
    PerkSheet {
        id: perks

        camp: root.game.camp
    }
}
