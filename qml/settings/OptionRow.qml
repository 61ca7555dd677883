pragma ComponentBehavior: Bound

import QtQuick

// A labelled choice of one among a few.
Item {
    id: root

    property alias text: label.text
    property list<string> options
    property int current
    // For screen readers, where the label stands elsewhere.
    property string name: text
    readonly property alias optionsWidth: row.width

    signal chosen(int index)

    height: 44

    Words {
        id: label

        height: parent.height
    }
    Row {
        id: row

        anchors.right: parent.right
        spacing: 6

        Repeater {
            model: root.options.length

            Chip {
                required property int index

                objectName: "option-" + index
                height: root.height
                highlighted: index === root.current
                size: Theme.labelSize
                text: root.options[index]
                Accessible.role: Accessible.RadioButton
                Accessible.name: root.name + ": " + text
                Accessible.checked: highlighted
                onClicked: root.chosen(index)
            }
        }
    }
}
