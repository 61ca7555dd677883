pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// A level's stars: what each asks for, and what it pays if it is not held yet.
Column {
    id: root

    property levelInfo level
    property color ink: Theme.ink
    // The line-up rules out the last star.
    property bool lastRuledOut

    Repeater {
        model: root.level.stars

        Item {
            id: row

            required property starInfo modelData
            required property int index

            width: root.width
            height: 27
            opacity: root.lastRuledOut && index === 2 && !modelData.held ? 0.55 : 1

            Art {
                y: 2
                width: 23
                name: row.modelData.held ? "star" : "star-empty"
            }
            FittedWords {
                x: 30
                width: pay.x - x - 6
                height: parent.height
                color: root.ink
                horizontalAlignment: Text.AlignLeft
                size: Theme.nameSize
                text: row.modelData.rule
            }
            Words {
                id: pay

                anchors.right: parent.right
                height: parent.height
                color: root.ink
                font.bold: true
                size: Theme.nameSize
                text: row.modelData.held ? "" : "+" + Theme.number(row.modelData.gold)
            }
        }
    }
}
