pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// The open levels, to go on or to fight one again.
Sheet {
    id: root

    required property Session session

    objectName: "levelSheet"
    title: qsTr("Levels")
    panelWidth: 720
    onVisibleChanged: {
        if (!visible)
            return;
        const levels = Array.from(session.levels());
        list.model = levels;
        list.positionViewAtIndex(levels.findIndex(level => level.current), ListView.Center);
    }

    buttons: GiltButton {
        text: qsTr("Close")
        onClicked: root.close()
    }

    ChoiceList {
        id: list

        width: root.bodyWidth

        delegate: ChoiceRow {
            required property levelInfo modelData

            objectName: "level-" + modelData.number
            width: list.rowWidth
            detail: modelData.caption + " · " + (modelData.cleared ? qsTr("%1 gold for a replay") : qsTr("%1 gold")).arg(Theme.number(modelData.gold))
            glyph: modelData.cleared ? "check" : "swords"
            highlighted: modelData.current
            text: modelData.name
            onClicked: {
                if (root.session.chooseLevel(modelData.id))
                    root.close();
            }
        }
    }
}
