pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// The history of a duel. An entry that is pointed at offers its card.
Panel {
    id: root

    required property DuelHistory history
    property CardButton pointed

    ChoiceList {
        id: list

        objectName: "history"
        x: 16
        y: 18
        width: root.width - 30
        height: root.height - 42
        model: root.history
        spacing: 2
        onCountChanged: following.restart()

        delegate: CardButton {
            id: entry

            required property int index
            required property string line
            required property int seat
            required property bool opens

            objectName: "entry-" + index
            width: list.width - 10
            height: words.height + (opens ? 8 : 3)
            Accessible.name: line
            onHoveredChanged: root.pointed = successorOf(root.pointed)

            Rectangle {
                anchors.fill: parent
                color: entry.seat === 0 ? Theme.paleCompany : Theme.paleSaffron
                opacity: entry.hovered ? 1 : 0.7
                radius: 5
                visible: !entry.opens
            }
            Prose {
                id: words

                anchors.bottom: parent.bottom
                anchors.bottomMargin: 3
                x: 5
                width: entry.width - 8
                color: entry.opens ? Theme.rubric : Theme.ink
                horizontalAlignment: entry.opens ? Text.AlignHCenter : Text.AlignLeft
                size: Theme.captionSize - 1
                text: entry.line
            }
        }
    }
    Timer {
        id: following

        interval: 1
        onTriggered: list.positionViewAtEnd()
    }
}
