pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

PlayScreen {
    id: root

    readonly property Session session: game.session
    readonly property CampDesk camp: game.camp
    // The pawn whose gear the stash's tooltips compare with.
    property int chosenId: session.pawns[0].id
    readonly property pawnInfo chosen: session.pawns[Math.max(0, Array.from(session.pawns, pawn => pawn.id).indexOf(chosenId))]

    ready: landscape.ready

    Landscape {
        id: landscape

        anchors.fill: parent
        backdrop: Theme.art("scenes/camp")
        horizon: 290 + root.spare * 0.6
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: shops.y - height - 2 - root.spare * 0.1
        spacing: 2

        Repeater {
            model: root.session.pawns.length

            PawnStand {
                required property int index

                chosen: pawn.id === root.chosen.id
                // The company shrinks a moment before its last stand goes.
                pawn: root.session.pawns[Math.min(index, root.session.pawns.length - 1)]
                stash: root.camp.stash
                onPicked: root.chosenId = pawn.id
                onDetailsWanted: {
                    root.chosenId = pawn.id;
                    details.open();
                }
            }
        }
    }
    Row {
        id: shops

        anchors.horizontalCenter: parent.horizontalCenter
        y: bar.y - height - 2 - root.spare * 0.1
        height: 196
        spacing: 6

        StashPanel {
            width: 790
            height: parent.height
            comparedId: root.chosen.id
            stash: root.camp.stash
            onSaleWanted: sale.open()
        }
        HirePanel {
            width: 520
            height: parent.height
            camp: root.camp
            gold: root.session.pawns.length < root.camp.maxPawns ? root.session.gold : -1
            //: %1 is how many pawns the player has, %2 the most allowed.
            hint: qsTr("%1 of %2 places taken").arg(root.session.pawns.length).arg(root.camp.maxPawns)
        }
        LootPanel {
            width: 216
            height: parent.height
            camp: root.camp
            gold: root.session.gold
            onOpened: loot.reveal()
        }
    }
    BottomBar {
        id: bar

        gold: root.session.gold

        LevelSummary {
            x: 330
            width: actions.x - x - Theme.padding
            height: 2 * bar.middle
            enemies: root.camp.enemies
            level: root.session.level
        }
        Row {
            id: actions

            anchors.right: parent.right
            anchors.rightMargin: 50
            y: bar.middle - 38
            spacing: 18

            GiltButton {
                objectName: "toTitle"
                //: Under a small button: go back to the campaign editor.
                caption: root.game.playtesting ? qsTr("Editor")
                    //: Under a small button: go to the title screen.
                    : qsTr("Menu")
                glyph: "home"
                onClicked: root.game.goToTitle()
            }
            SettingsButton {
                game: root.game
            }
            GiltButton {
                objectName: "toMap"
                //: Noun, under a small button.
                caption: qsTr("Map")
                glyph: "map"
                onClicked: root.game.goToMap()
            }
            WarButton {
                objectName: "toField"
                focus: true
                size: Theme.goldSize
                //: Button: go to the battlefield; about 14 letters fit.
                text: qsTr("To the field")
                onClicked: root.game.goToField()
            }
        }
    }
    PageFrame {
        anchors.fill: parent
    }
    Heading {
        caption: root.session.name
        title: qsTr("The Camp")
    }
    HintNote {
        y: 112
        text: root.session.level.hint
    }
    PerkRow {
        x: 40
        y: 40
        width: 500
        camp: root.camp
        onChoiceWanted: perks.open()
    }
    PawnSheet {
        id: details

        camp: root.camp
        gold: root.session.gold
        pawn: root.chosen
        onDismissalWanted: dismissal.open()
    }
    Question {
        id: dismissal

        objectName: "dismissal"
        //: Button: send the pawn away for good.
        agreement: qsTr("Dismiss")
        //: %1 is an amount of gold, %2 the pawn's name.
        text: qsTr("%2 leaves for good, rank and all. The gear returns to the stash, and you get %1 gold back.").arg(Theme.number(root.camp.pawnRefund)).arg(details.pawn.name)
        title: qsTr("Dismiss this pawn?")
        onAgreed: root.camp.dismiss(details.pawn.id)
    }
    SaleSheet {
        id: sale

        stash: root.camp.stash
    }
    LootReveal {
        id: loot

        camp: root.camp
    }
    PerkSheet {
        id: perks

        camp: root.camp
    }
}
