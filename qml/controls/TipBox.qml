import QtQuick

// Beside its subject, on the side with more room.
Panel {
    id: root

    readonly property rect subject: Qt.rect(Tips.area.x / Theme.scale, Tips.area.y / Theme.scale, Tips.area.width / Theme.scale, Tips.area.height / Theme.scale)

    objectName: "tip"
    x: subject.x + subject.width / 2 < parent.width / 2 ? subject.x + subject.width + 6 : subject.x - width - 6
    y: Math.max(Theme.frameWidth, Math.min(subject.y + (subject.height - height) / 2, parent.height - height - Theme.frameWidth))
    width: 350
    height: content.height + 44
    fill: Theme.ivory
    visible: Tips.source !== null && Tips.tip.title !== ""

    Column {
        id: content

        x: 24
        y: 16
        width: root.width - 48

        FittedWords {
            width: parent.width
            height: 32
            horizontalAlignment: Text.AlignLeft
            size: Theme.buttonSize
            text: Tips.tip.title
        }
        Prose {
            width: parent.width
            bottomPadding: 6
            color: Theme.rubric
            size: Theme.captionSize + 1
            text: Tips.tip.subtitle
            visible: text !== ""
        }
        Prose {
            width: parent.width
            bottomPadding: 8
            color: Theme.empty
            font.italic: true
            size: Theme.nameSize
            text: Tips.tip.text
            visible: text !== ""
        }
        StatTable {
            width: parent.width
            tip: Tips.tip
        }
        Prose {
            objectName: "tipNote"
            width: parent.width
            topPadding: 6
            color: Theme.navy
            size: Theme.captionSize + 1
            text: Tips.tip.note
            visible: text !== ""
        }
    }
}
