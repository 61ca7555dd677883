pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

Sheet {
    id: root

    required property Game game

    title: qsTr("Campaigns")
    panelWidth: 820

    buttons: [
        GiltButton {
            objectName: "chooseFolder"
            glyph: "folder"
            text: qsTr("Choose a folder…")
            onClicked: {
                root.close();
                root.game.campaignFolderWanted();
            }
        },
        GiltButton {
            objectName: "chooseFile"
            text: qsTr("Choose a file…")
            onClicked: {
                root.close();
                root.game.campaignFileWanted();
            }
        },
        GiltButton {
            focus: true
            text: qsTr("Close")
            onClicked: root.close()
        }
    ]

    Prose {
        width: root.bodyWidth
        text: qsTr("A campaign is a pack’s folder, or a .seferpack file, which you can also drop on this window. Each has its own profiles.")
    }
    ChoiceList {
        id: list

        width: root.bodyWidth
        model: root.game.campaigns

        delegate: ChoiceRow {
            required property int index
            required property campaignInfo modelData

            objectName: "campaign-" + index
            width: list.rowWidth
            detail: modelData.place
            glyph: modelData.current ? "check" : "right"
            highlighted: modelData.current
            text: modelData.name
            onClicked: {
                root.close();
                root.game.openCampaign(modelData.folder);
            }
        }
    }
}
