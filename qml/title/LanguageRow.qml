pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

Row {
    id: root

    required property Preferences preferences

    spacing: Theme.gap

    Repeater {
        model: root.preferences.languages

        GiltButton {
            required property string modelData

            objectName: "language-" + modelData
            height: 52
            highlighted: modelData === root.preferences.language
            size: Theme.labelSize
            text: root.preferences.languageName(modelData)
            onClicked: root.preferences.language = modelData
        }
    }
}
