import QtQuick
import Sefer.Play

// Beside its subject, on the side with more room.
Lens {
    id: root

    required property Controls controls
    readonly property rect subject: Qt.rect(Tips.area.x / Theme.scale, Tips.area.y / Theme.scale, Tips.area.width / Theme.scale, Tips.area.height / Theme.scale)
    readonly property bool toTheRight: subject.x + subject.width / 2 < parent.width / 2
    readonly property real room: (toTheRight ? parent.width - subject.x - subject.width : subject.x) - 2 * Theme.gap

    objectName: "tip"
    x: toTheRight ? subject.x + subject.width + 6 : subject.x - width * zoom - 6
    y: Math.max(Theme.frameWidth, Math.min(subject.y + (subject.height - height * zoom) / 2, parent.height - height * zoom - Theme.frameWidth))
    width: 380
    height: content.height + 44
    transformOrigin: Item.TopLeft
    visible: Tips.source !== null && Tips.tip.title !== "" && controls.hovers
    zoom: Math.min(Theme.zoom, Math.max(room / width, 1), (parent.height - 2 * Theme.frameWidth) / height)
    Accessible.role: Accessible.ToolTip
    Accessible.name: Tips.tip.title

    Panel {
        anchors.fill: parent
        fill: Theme.ivory
    }
    TipBody {
        id: content

        x: 24
        y: 16
        width: root.width - 48
        tip: Tips.tip
    }
}
