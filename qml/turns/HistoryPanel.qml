pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// The list of a match's moves. In a replay, a click on one goes there.
Panel {
    id: root

    required property MatchTable table
    // A small picture for each seat.
    property list<url> emblems
    readonly property int position: table.position

    function follow(): void {
        list.positionViewAtIndex(Math.max(position - 1, 0), ListView.Contain);
    }

    objectName: "history"
    onPositionChanged: follow()
    Component.onCompleted: follow()

    FittedWords {
        id: title

        x: Theme.padding
        y: 20
        width: root.width - 2 * x
        size: Theme.titleSize
        text: root.table.title
    }
    Art {
        id: divider

        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: title.bottom
        width: 240
        height: 20
        name: "divider"
    }
    Prose {
        anchors.centerIn: list
        width: list.width - 40
        color: Theme.empty
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("The moves are written down here.")
        visible: list.count === 0
    }
    ChoiceList {
        id: list

        x: Theme.padding
        y: divider.y + divider.height + Theme.gap
        width: root.width - 2 * x
        height: root.height - y - Theme.padding - 6
        activeFocusOnTab: true
        model: root.table.history
        spacing: 0
        //: The list of a match's moves, for screen readers.
        Accessible.name: qsTr("Moves")
        onHeightChanged: root.follow()

        delegate: Rectangle {
            id: row

            required property int index
            required property int turn
            required property int seat
            required property string line

            objectName: "move-" + index
            width: list.width - 14
            height: 36
            color: index === root.position - 1 ? Theme.paleGold : index % 2 ? Theme.well : Theme.none
            opacity: index < root.position ? 1 : 0.45
            radius: 6

            FittedWords {
                width: 46
                height: parent.height
                color: Theme.empty
                horizontalAlignment: Text.AlignRight
                size: Theme.nameSize
                text: row.turn
            }
            Art {
                x: 56
                y: 3
                width: 30
                source: root.emblems[row.seat] ?? ""
            }
            FittedWords {
                objectName: "line"
                x: 96
                width: parent.width - x - 6
                height: parent.height
                horizontalAlignment: Text.AlignLeft
                text: row.line
            }
            MouseArea {
                anchors.fill: parent
                enabled: !root.table.live
                onClicked: root.table.seek(row.index + 1)
            }
        }
    }
}
