pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

Row {
    id: root

    required property Preferences preferences

    spacing: Theme.gap

    FewLanguages {
        id: few

        preferences: root.preferences
    }
    Repeater {
        model: few.names.length

        GiltButton {
            required property int index

            objectName: "language-" + (few.codes[index] ?? "more")
            height: 52
            highlighted: few.codes[index] === root.preferences.language
            size: Theme.labelSize
            text: few.names[index] ?? ""
            onClicked: few.choose(index)
        }
    }
}
