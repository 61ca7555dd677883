pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Sefer.Play

// The terms of a new match of a board game.
Sheet {
    id: root

    required property Game game
    required property gameInfo info
    readonly property bool sized: info.key === "tron"
    readonly property list<int> clocks: [0, 15, 30, 60, 180]
    readonly property var former: game.preferences.matchChoices(info.key)
    property int opponent: within(former.opponent ?? 1, 0, 4)
    property int side: within(former.side ?? (sized ? 0 : 1), 0, 1)
    property int clock: within(former.clock ?? 0, 0, clocks.length - 1)
    property int columns: within(former.columns ?? 6, 4, 16)
    property int rows: within(former.rows ?? 9, 4, 16)

    function within(value: int, least: int, most: int): int {
        return Math.max(least, Math.min(value, most));
    }

    function begin(): void {
        game.preferences.setMatchChoices(info.key, {
            "opponent": opponent,
            "side": side,
            "clock": clock,
            "columns": columns,
            "rows": rows,
            "classic": classic.checked
        });
        const map = sized ? columns + "x" + rows + (classic.checked ? "-classic" : "") : "";
        game.matches.begin(info.key, {
            "map": map
        }, side === 0 ? [0, opponent] : [opponent, 0], clocks[clock]);
    }

    objectName: "matchSheet"
    title: info.title
    panelWidth: 900

    buttons: [
        GiltButton {
            id: start

            objectName: "begin"
            focus: true
            highlighted: true
            text: qsTr("Begin")
            onClicked: {
                forceActiveFocus(); // which finishes a number that is being typed
                if (root.info.saved)
                    replacing.open();
                else
                    root.begin();
            }
        },
        GiltButton {
            text: qsTr("Cancel")
            onClicked: root.close()
        }
    ]

    Row {
        spacing: 6

        Repeater {
            model: 5

            T.Button {
                id: choice

                required property int index

                objectName: "opponent-" + index
                width: (root.bodyWidth - 24) / 5
                height: 178
                focusPolicy: Qt.TabFocus
                highlighted: root.opponent === index
                hoverEnabled: true
                //: As the opponent: another person at the same screen.
                text: index === 0 ? qsTr("A friend") : patron.name
                Accessible.role: Accessible.RadioButton
                Accessible.name: text
                Accessible.checked: highlighted
                onClicked: {
                    Hand.tapped();
                    root.opponent = index;
                }

                background: Rectangle {
                    border.color: choice.highlighted ? Theme.red : Theme.wellEdge
                    border.width: choice.highlighted ? 3 : 1.5
                    color: choice.highlighted ? Theme.paleGold : choice.hovered ? Theme.ivory : Theme.well
                    radius: 10
                }

                Patron {
                    id: patron

                    anchors.horizontalCenter: parent.horizontalCenter
                    y: 10
                    width: 104
                    player: choice.index
                    second: true
                }
                FittedWords {
                    x: 6
                    y: 138
                    width: parent.width - 12
                    text: choice.text
                }
            }
        }
    }
    FittedWords {
        width: root.bodyWidth
        color: Theme.rubric
        font.italic: true
        text: [qsTr("The two of you take turns at this screen."), qsTr("Knows the rules, and little else. A good first opponent."), qsTr("Sees your next move, and sometimes nods off."), qsTr("Looks a few moves ahead, and makes no slips."), qsTr("Looks far ahead. Few have beaten him.")][root.opponent]
    }
    OptionRow {
        objectName: "side"
        width: root.bodyWidth
        current: root.side
        enabled: root.opponent !== 0
        opacity: enabled ? 1 : 0.4
        options: Array.from(root.info.sides)
        //: Before the choice of a side.
        text: qsTr("You play")
        onChosen: index => root.side = index
    }
    ClockRow {
        width: root.bodyWidth
        current: root.clock
        clocks: root.clocks
        text: qsTr("Time for a move")
        onChosen: index => root.clock = index
    }
    Item {
        width: root.bodyWidth
        height: 44
        visible: root.sized

        Words {
            height: parent.height
            //: Noun, before the choice of its size.
            text: qsTr("Board")
        }
        Row {
            anchors.right: parent.right
            spacing: Theme.gap + 4

            Stepper {
                objectName: "columns"
                name: qsTr("Columns")
                value: root.columns
                onWanted: value => root.columns = root.within(value, 4, 16)
            }
            Words {
                height: 40
                text: "×"
            }
            Stepper {
                objectName: "rows"
                name: qsTr("Rows")
                value: root.rows
                onWanted: value => root.rows = root.within(value, 4, 16)
            }
        }
    }
    Tick {
        id: classic

        objectName: "classic"
        checked: root.former.classic ?? false
        text: qsTr("Classic start: the knights begin in the middle")
        visible: root.sized
    }
    Verb {
        action: Bindings.War
        text: start.text
        onTriggered: start.clicked()
    }
    ReplaceQuestion {
        id: replacing

        parent: root
        onAgreed: root.begin()
    }
}
