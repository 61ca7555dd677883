pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Sefer.Play

// One side's deeds, a row for each pawn or each type of enemy.
Item {
    id: root

    // Of deedsInfo.
    property alias rows: list.model
    property alias title: heading.text
    property color ink
    readonly property real nameWidth: 220
    readonly property real columnWidth: (width - nameWidth - 12) / 3

    height: 30 + Math.min(list.count, 8) * 42

    FittedWords {
        id: heading

        width: root.nameWidth
        height: 28
        font.bold: true
        horizontalAlignment: Text.AlignLeft
    }
    Row {
        x: root.nameWidth

        Repeater {
            model: [
                //: Narrow column heading: damage dealt.
                qsTr("Dealt"),
                //: Narrow column heading: damage taken.
                qsTr("Taken"),
                //: Narrow column heading: the healing that this unit gave.
                qsTr("Healed")
            ]

            FittedWords {
                required property string modelData

                width: root.columnWidth
                height: 28
                color: Theme.rubric
                horizontalAlignment: Text.AlignLeft
                size: Theme.nameSize
                text: modelData
            }
        }
    }
    ListView {
        id: list

        anchors.fill: parent
        anchors.topMargin: 30
        activeFocusOnTab: true
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        keyNavigationEnabled: false
        Accessible.name: root.title
        T.ScrollBar.vertical: Scroller {}

        delegate: Item {
            id: row

            required property deedsInfo modelData
            required property int index

            objectName: "row-" + index
            width: list.width
            height: 42

            Portrait {
                width: 40
                height: 42
                fallen: row.modelData.fallen
                look: row.modelData.look
            }
            FittedWords {
                x: 46
                width: root.nameWidth - x - 6
                height: parent.height
                horizontalAlignment: Text.AlignLeft
                size: Theme.nameSize + 1
                text: row.modelData.name
            }
            Repeater {
                model: 3

                Item {
                    id: cell

                    required property int index

                    x: root.nameWidth + index * root.columnWidth
                    width: root.columnWidth - 10
                    height: row.height

                    Words {
                        objectName: "amount-" + cell.index
                        height: 28
                        opacity: row.modelData.amounts[cell.index] > 0 ? 1 : 0.35
                        size: Theme.nameSize
                        text: Theme.number(row.modelData.amounts[cell.index])
                    }
                    Rectangle {
                        y: 27
                        width: parent.width * row.modelData.shares[cell.index]
                        height: 7
                        color: root.ink
                        radius: 3
                    }
                }
            }
        }
    }
}
