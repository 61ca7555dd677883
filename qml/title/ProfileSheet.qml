pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

Sheet {
    id: root

    required property Game game

    //: Heading: the saved games.
    title: qsTr("Profiles")
    panelWidth: 760

    buttons: GiltButton {
        focus: true
        text: qsTr("Close")
        onClicked: root.close()
    }

    ChoiceList {
        id: list

        width: root.bodyWidth
        model: root.game.shelf.profiles

        delegate: ChoiceRow {
            required property profileInfo modelData

            objectName: "profile-" + modelData.name
            width: list.rowWidth
            detail: modelData.summary
            glyph: modelData.readable ? "right" : "warning"
            text: modelData.name
            onClicked: root.game.openProfile(modelData.folder)
        }
    }
}
