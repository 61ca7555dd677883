pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// A tip's abilities and set bonuses; by their names alone where there are too many to explain.
Flow {
    id: root

    property tipInfo tip
    property int mostExplained: 3
    readonly property bool brief: tip.traits.length > mostExplained

    Repeater {
        model: root.tip.traits

        Item {
            id: entry

            required property traitInfo modelData

            width: root.brief ? Math.floor(root.width / 2) : root.width
            height: root.brief ? 27 : 32 + rule.height

            Art {
                y: 3
                width: root.brief ? 22 : 30
                source: entry.modelData.picture
            }
            FittedWords {
                x: root.brief ? 26 : 38
                y: 2
                width: parent.width - x
                height: 24
                font.bold: !root.brief
                horizontalAlignment: Text.AlignLeft
                size: root.brief ? Theme.captionSize : Theme.nameSize
                text: entry.modelData.name
            }
            Prose {
                id: rule

                objectName: "traitRule"
                x: 38
                y: 24
                width: parent.width - x
                color: Theme.navy
                size: Theme.captionSize
                text: entry.modelData.text
                visible: !root.brief
            }
        }
    }
}
