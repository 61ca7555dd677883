pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// Any language on the left; on the right, how far its translation is, and the way into Qt Linguist.
Row {
    id: root

    required property Game game
    readonly property TranslationDesk desk: game.translation

    spacing: Theme.padding

    Column {
        id: chooser

        width: 330
        spacing: Theme.gap

        Entry {
            id: search

            objectName: "findLanguage"
            width: parent.width
            name: qsTr("Find a language")
            placeholder: name
            // Or the buttons would be for a language that is no longer listed.
            onTextChanged: {
                const found = Array.from(root.desk.languagesLike(text));
                if (found.length > 0 && !found.includes(root.desk.code))
                    root.desk.code = found[0];
            }
        }
        ChoiceList {
            id: list

            objectName: "languages"
            width: parent.width
            height: root.height - y
            model: root.visible ? root.desk.languagesLike(search.text) : []

            delegate: ChoiceRow {
                required property string modelData

                objectName: "translate-" + modelData
                width: list.rowWidth
                glyph: highlighted ? "check" : ""
                highlighted: modelData === root.desk.code
                text: root.desk.describe(modelData)
                onClicked: root.desk.code = modelData
            }
        }
    }
    Column {
        width: root.width - chooser.width - root.spacing
        spacing: Theme.gap

        Prose {
            width: parent.width
            size: Theme.nameSize
            text: qsTr("Choose a language, and translate in Qt Linguist. Each time you save there, Sefer shows your work.")
        }
        ChoiceRow {
            objectName: "translateInterface"
            width: parent.width
            detail: root.visible ? root.desk.interfaceProgress : ""
            glyph: "quill"
            text: qsTr("Translate the interface")
            onClicked: root.desk.translate(TranslationDesk.Interface)
        }
        ChoiceRow {
            objectName: "translateCampaign"
            width: parent.width
            detail: root.visible ? root.desk.campaignProgress : ""
            glyph: "quill"
            text: qsTr("Translate this campaign")
            onClicked: root.desk.translate(TranslationDesk.Campaign)
        }
        Chip {
            objectName: "showTranslations"
            height: 44
            glyph: "folder"
            text: qsTr("Show the files")
            onClicked: root.desk.showFolder()
        }
        ChoiceList {
            id: faults

            objectName: "translationFaults"
            width: parent.width
            height: root.height - y
            model: root.visible ? root.desk.faults : []

            delegate: Prose {
                required property string modelData

                width: faults.rowWidth
                color: Theme.rubric
                size: Theme.captionSize
                text: modelData
            }
        }
    }
}
