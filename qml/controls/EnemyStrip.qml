pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// A level's enemies by type; its model is of unitInfo.
ListView {
    property real widest

    width: Math.min(count * 82, widest)
    height: 84
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    currentIndex: -1
    orientation: ListView.Horizontal
    spacing: 4

    delegate: UnitPortrait {
        id: enemy

        required property unitInfo modelData

        objectName: "enemy-" + modelData.id
        width: 78
        height: 84
        facingLeft: true
        unit: modelData

        Badge {
            count: enemy.modelData.count
        }
    }
}
