import QtQuick
import Sefer.Play

// Gives its parent a tooltip while `shown`.
Item {
    id: root

    property bool shown
    property tipInfo tip
    property rect area: Qt.rect(0, 0, width, height)

    function publish(): void {
        if (shown && visible) {
            Tips.tip = tip;
            Tips.area = mapToItem(null, area.x, area.y, area.width, area.height);
            Tips.source = root;
        } else if (Tips.source === root) {
            Tips.source = null;
        }
    }

    anchors.fill: parent
    onShownChanged: publish()
    onTipChanged: publish()
    onAreaChanged: publish()
    onVisibleChanged: publish()
    Component.onDestruction: shown = false
}
