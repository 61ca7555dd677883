pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

PlayScreen {
    id: root

    readonly property BattleFlow battle: game.battle
    readonly property bool preparing: battle.phase === BattleView.Preparing

    ready: arena.ready

    Verb {
        action: Bindings.Cancel
        enabled: root.battle.phase !== BattleView.Fighting
        //: Noun, in a key's hint: go to the camp.
        text: qsTr("Camp")
        onTriggered: root.game.goToCamp()
    }
    Arena {
        id: arena

        anchors.fill: parent
        backdrop: root.battle.level.backdrop
        battle: root.battle
        field.aimedCell: deployment.aimedCell
        field.deploying: root.preparing
        field.lifted: Hand.holding === "pawn" ? root.battle.fighterOf(Hand.pawnId) : -1
    }
    Deployment {
        id: deployment

        parent: arena.field
        anchors.fill: parent
        battle: root.battle
        field: arena.field
        visible: root.preparing
    }
    Item {
        anchors.fill: parent
        visible: root.preparing

        Ribbon {
            battle: root.battle
        }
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
    SettingsButton {
        x: Theme.frameWidth + 2
        y: bar.y - height
        height: 50
        caption: ""
        game: root.game
        size: Theme.labelSize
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
        anchors.horizontalCenter: parent.horizontalCenter
        y: 118 + root.spare / 3
        room: root.height - y - Theme.barHeight
        game: root.game
        onPerkWanted: perks.open()
        onReportWanted: report.open()
    }
    ReportSheet {
        id: report

        battle: root.battle
        mayRetry: root.battle.mayRetry
        mayWatch: true
        replays: root.game.replays
        onRetryWanted: root.battle.retry()
    }
    PerkSheet {
        id: perks

        camp: root.game.camp
    }
}
