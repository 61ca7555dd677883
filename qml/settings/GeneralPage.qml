import QtQuick
import Sefer.Play

Column {
    id: root

    required property Preferences preferences
    readonly property list<real> scales: [0.7, 0.85, 1, 1.25, 1.5, 2]

    spacing: Theme.gap + 4

    OptionRow {
        objectName: "language"
        width: parent.width
        current: fewLanguages.codes.indexOf(root.preferences.language)
        options: fewLanguages.names
        text: qsTr("Language")
        onChosen: index => fewLanguages.choose(index)

        FewLanguages {
            id: fewLanguages

            preferences: root.preferences
        }
    }
    Dial {
        objectName: "musicVolume"
        width: parent.width
        text: qsTr("Music")
        value: root.preferences.musicVolume
        onMoved: root.preferences.musicVolume = value
    }
    Dial {
        objectName: "effectsVolume"
        width: parent.width
        text: qsTr("Sound effects")
        value: root.preferences.effectsVolume
        onMoved: {
            root.preferences.effectsVolume = value;
            Hand.tapped();
        }
    }
    OptionRow {
        objectName: "interfaceScale"
        width: parent.width
        current: Array.from(root.scales).indexOf(root.preferences.interfaceScale)
        //: %1 is a number; put the percent sign where your language has it.
        options: Array.from(root.scales, scale => qsTr("%1%").arg(Math.round(100 * scale)))
        text: qsTr("Interface scale")
        onChosen: index => root.preferences.interfaceScale = root.scales[index]
    }
    OptionRow {
        objectName: "effectQuality"
        width: parent.width
        current: root.preferences.effectQuality
        options: [qsTr("Low"), qsTr("Medium"), qsTr("High")]
        text: qsTr("Effect quality")
        onChosen: index => root.preferences.effectQuality = index
    }
    Tick {
        objectName: "reducedMotion"
        checked: root.preferences.reducedMotion
        text: qsTr("Reduce motion: no shaking, flashing or sliding")
        onToggled: root.preferences.reducedMotion = checked
    }
    Tick {
        checked: root.preferences.fullScreen
        text: qsTr("Full screen")
        onToggled: root.preferences.fullScreen = checked
    }
    AutoAdvanceTick {
        preferences: root.preferences
    }
}
