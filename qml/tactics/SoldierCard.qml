import QtQuick
import Sefer.Play

// The soldier that is pointed at or in hand, and the ground there. Without one, the match's aims.
Panel {
    id: root

    required property TacticsDesk desk
    readonly property tipInfo tip: desk.card
    readonly property real margin: 24

    objectName: "soldierCard"

    Item {
        anchors.fill: parent
        anchors.margins: root.margin
        anchors.topMargin: 18
        visible: root.tip.title !== ""

        Portrait {
            width: 76
            height: 82
            look: root.desk.cardLook
        }
        FittedWords {
            objectName: "soldierName"
            x: 86
            y: 2
            width: parent.width - x
            horizontalAlignment: Text.AlignLeft
            size: Theme.buttonSize
            text: root.tip.title
        }
        Prose {
            x: 86
            y: 42
            width: parent.width - x
            color: Theme.rubric
            size: Theme.captionSize
            text: root.tip.subtitle
        }
        StatTable {
            id: stats

            y: 86
            width: parent.width
            tip: root.tip
        }
        FittedWords {
            anchors.top: stats.bottom
            width: parent.width
            color: Theme.navy
            size: Theme.captionSize
            text: root.tip.note
        }
    }
    Column {
        x: root.margin
        y: 20
        width: root.width - 2 * x
        spacing: 4
        visible: root.tip.title === ""

        FittedWords {
            width: parent.width
            size: Theme.buttonSize
            text: root.desk.title
        }
        Prose {
            width: parent.width
            height: ground.y - parent.y - y - 6
            elide: Text.ElideRight
            size: Theme.captionSize + 1
            text: root.desk.briefing
            verticalAlignment: Text.AlignTop
        }
    }
    Rectangle {
        id: ground

        x: root.margin - 4
        y: root.height - height - 26
        width: root.width - 2 * x
        height: 46
        color: Theme.well
        radius: 8
        visible: root.desk.ground !== ""

        Prose {
            objectName: "ground"
            anchors.fill: parent
            horizontalAlignment: Text.AlignHCenter
            size: Theme.captionSize
            text: root.desk.ground
        }
    }
}
