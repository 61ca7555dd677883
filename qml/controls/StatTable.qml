pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

Column {
    id: root

    property tipInfo tip

    Repeater {
        model: root.tip.lines.length

        Item {
            id: row

            required property int index
            property statLine line

            objectName: line.icon
            width: root.width
            height: 29

            Binding on line {
                value: root.tip.lines[row.index]
                when: row.index < root.tip.lines.length
                restoreMode: Binding.RestoreNone
            }

            Art {
                anchors.verticalCenter: parent.verticalCenter
                width: 24
                name: row.line.icon
            }
            Words {
                anchors.verticalCenter: parent.verticalCenter
                x: 34
                size: Theme.nameSize + 1
                text: row.line.label
            }
            Row {
                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter
                spacing: Theme.gap

                Words {
                    objectName: "change"
                    color: row.line.better ? Theme.good : Theme.rubric
                    font.bold: true
                    size: Theme.nameSize + 1
                    text: row.line.change
                }
                Words {
                    objectName: "value"
                    font.bold: true
                    size: Theme.nameSize + 1
                    text: row.line.value
                }
            }
        }
    }
}
