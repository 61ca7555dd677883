import QtQuick
import Sefer.Play

// A card duel, live or as a replay.
PlayScreen {
    id: root

    readonly property MatchTable match: game.table
    readonly property DuelDesk desk: game.duel
    readonly property bool veiled: desk.phase === DuelDesk.HandOver || desk.phase === DuelDesk.Mulligan

    covered: resigning.visible || rules.visible || desk.phase === DuelDesk.HandOver
    ready: carpet.ready
    onVeiledChanged: {
        if (!veiled)
            endTurn.forceActiveFocus();
    }

    Binding {
        target: root.match.queue
        property: "durations"
        restoreMode: Binding.RestoreNone
        value: {
            // Players know what they have played themselves.
            const shown = root.match.seated && root.desk.near.acting ? 160 : 1300;
            return {
                "mulliganed": 320,
                "began": 800,
                "drew": 340,
                "received": 340,
                "discarded": 1000,
                "fatigued": 800,
                "played": shown,
                "chose": shown * 0.7,
                "summoned": 300,
                "attacked": 460,
                "fired": 400,
                "damaged": 200,
                "dodged": 300,
                "deflected": 300,
                "healed": 240,
                "armoured": 240,
                "changed": 220,
                "returned": 360,
                "died": 380,
                "aftermath": 480,
                "triggered": 380,
                "revealed": 1400,
                "countered": 900
            };
        }
    }
    Binding {
        target: root.match.queue
        property: "rest"
        restoreMode: Binding.RestoreNone
        value: root.match.seated && root.desk.near.acting ? 0 : 200
    }
    Carpet {
        id: carpet
    }
    TableBar {
        game: root.game
        onResignationWanted: resigning.open()

        tools: [
            GiltButton {
                objectName: "rules"
                //: Noun, under a small button: how the game is played.
                caption: qsTr("Rules")
                glyph: "book"
                onClicked: rules.open()
            },
            GiltButton {
                objectName: "turnBoard"
                //: Noun, under a small button: see a replay with one player's hand open, or the other's.
                caption: qsTr("Hands")
                glyph: "turn-board"
                visible: !root.match.live
                onClicked: root.match.lookAs(root.match.viewer === 0 ? 1 : 0)
            }
        ]
    }
    Item {
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.spare / 2
        width: table.width
        height: table.height
        enabled: !root.veiled
        visible: root.desk.phase !== DuelDesk.HandOver

        ManaTray {
            id: farTray

            objectName: "farTray"
            x: 1376
            y: 30
            width: 196
            side: root.desk.far
        }
        ManaTray {
            id: nearTray

            objectName: "nearTray"
            x: farTray.x
            y: table.height - height - 2
            width: farTray.width
            side: root.desk.near
        }
        DuelTable {
            id: table

            desk: root.desk
            match: root.match
        }
        DuelLog {
            id: log

            x: farTray.x
            y: farTray.y + farTray.height
            width: farTray.width
            height: (clock.visible ? clock.y : endTurn.visible ? endTurn.y : nearTray.y) - y
            history: root.desk.history
        }
        Panel {
            id: clock

            x: farTray.x
            y: endTurn.y - height
            width: farTray.width
            height: 62
            shape: Ornament.Button
            visible: root.match.secondsLeft >= 0

            TurnClock {
                anchors.centerIn: parent
                anchors.verticalCenterOffset: -4
                seconds: Math.max(root.match.secondsLeft, 0)
            }
        }
        GiltButton {
            id: endTurn

            objectName: "endTurn"
            x: farTray.x
            y: nearTray.y - height
            width: farTray.width
            height: 74
            dimmed: root.desk.phase !== DuelDesk.OwnTurn
            focus: !root.veiled
            highlighted: root.desk.spent || table.hint[0] === "end"
            size: Theme.labelSize + 3
            text: {
                if (root.desk.phase === DuelDesk.Over)
                    //: On the button that ends a turn, when the duel is over.
                    return qsTr("Finished");
                if (root.desk.dealing)
                    //: On the button that ends a turn, while the other side chooses its first hand; about 12 letters fit.
                    return qsTr("Choosing…");
                return root.desk.commanding ? qsTr("End turn") : qsTr("Their turn");
            }
            visible: root.match.seated
            onClicked: {
                if (!settling.running)
                    root.desk.endTurn();
            }

            Verb {
                action: Bindings.War
                enabled: root.desk.commanding
                text: endTurn.text
                onTriggered: endTurn.clicked()
            }
        }
        StatusPanel {
            objectName: "result"
            x: 820 - width / 2
            y: table.line - height / 2
            width: 420
            height: root.match.live && root.match.whole ? 320 : 260
            game: root.game
            visible: over && !root.match.queue.busy
        }
    }
    MulliganPanel {
        id: mulligan

        width: root.width
        height: root.height - Theme.barHeight
        desk: root.desk
        focus: visible
        match: root.match
        visible: root.desk.phase === DuelDesk.Mulligan
    }
    HandOverCurtain {
        anchors.fill: mulligan
        desk: root.desk
        focus: visible
        visible: root.desk.phase === DuelDesk.HandOver
        onLifted: settling.restart()
    }
    // The key that has lifted the curtain must not also end the turn.
    Timer {
        id: settling

        interval: 700
    }
    PageFrame {
        anchors.fill: parent
    }
    CardInspector {
        button: mulligan.visible ? mulligan.pointed : log.pointed
        piece: root.veiled ? null : table.inspected
        rowWidth: table.offerInFront && !log.pointed ? table.offerWidth : 0
        wordsOnly: root.veiled || (table.offerInFront && !log.pointed)
    }
    Question {
        id: rules

        objectName: "rulesSheet"
        text: Array.of(qsTr("Bring the other champion’s health to 0. Each turn you draw a card and have one more mana to spend than in the last."), qsTr("To play a card, drag it onto the carpet, or click it and then the carpet. A spell goes straight onto its target. To attack, do the same with a unit or your armed champion. Whatever can act is lit."), qsTr("A unit can attack once a turn, from the turn after it arrives, and takes its target’s attack as damage. Your champion’s skill can be used once a turn."), qsTr("Point at any card to read it. Drawing from an empty deck hurts, and more each time.")).join("\n\n")
        title: root.match.title
    }
    ResignQuestion {
        id: resigning

        table: root.match
    }
}
