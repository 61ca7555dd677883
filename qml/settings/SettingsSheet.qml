pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

Sheet {
    id: root

    required property Game game
    property int page

    objectName: "settingsSheet"
    title: qsTr("Settings")
    panelWidth: 980

    buttons: GiltButton {
        objectName: "closeSettings"
        text: qsTr("Close")
        onClicked: root.close()
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Theme.gap

        Repeater {
            model: root.game.playtesting ? 2 : 4

            GiltButton {
                required property int index

                objectName: "page-" + index
                width: 210
                height: 54
                focus: index === 0
                glyph: highlighted ? "" : ["screen", "gamepad", "person", "quill"][index]
                highlighted: root.page === index
                size: Theme.labelSize + 2
                text: [qsTr("General"), qsTr("Controls"), qsTr("Profiles"), /*: Verb: a page of the settings, for translators. */ qsTr("Translate")][index]
                Accessible.role: Accessible.PageTab
                onClicked: root.page = index
            }
        }
    }
    Item {
        width: root.bodyWidth
        height: 430

        GeneralPage {
            width: parent.width
            preferences: root.game.preferences
            visible: root.page === 0
        }
        ControlsPage {
            width: parent.width
            controls: Hand.controls
            visible: root.page === 1
        }
        ProfilesPage {
            width: parent.width
            game: root.game
            visible: root.page === 2 && !root.game.playtesting
            onResetWanted: (folder, name) => {
                reset.folder = folder;
                //: %1 is a profile's name.
                reset.text = qsTr("“%1” starts again from the first level. You can take this back later, on the same page.").arg(name);
                reset.open();
            }
        }
        TranslatePage {
            anchors.fill: parent
            game: root.game
            visible: root.page === 3 && !root.game.playtesting
        }
    }
    Question {
        id: reset

        property string folder

        objectName: "resetQuestion"
        parent: root
        agreement: qsTr("Reset")
        title: qsTr("Reset this profile?")
        onAgreed: root.game.resetProfile(folder)
    }
}
