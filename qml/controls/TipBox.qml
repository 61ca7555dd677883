import QtQuick

// Beside its subject, on the side with more room.
Panel {
    id: root

    readonly property rect subject: Qt.rect(Tips.area.x / Theme.scale, Tips.area.y / Theme.scale, Tips.area.width / Theme.scale, Tips.area.height / Theme.scale)

    objectName: "tip"
    x: subject.x + subject.width / 2 < parent.width / 2 ? subject.x + subject.width + 6 : subject.x - width - 6
    y: Math.max(Theme.frameWidth, Math.min(subject.y + (subject.height - height) / 2, parent.height - height - Theme.frameWidth))
    width: 380
    height: content.height + 44
    fill: Theme.ivory
    visible: Tips.source !== null && Tips.tip.title !== ""

    TipBody {
        id: content

        x: 24
        y: 16
        width: root.width - 48
        tip: Tips.tip
    }
}
