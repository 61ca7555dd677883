import QtQuick
import Sefer.Play

Sheet {
    id: root

    required property Game game

    title: qsTr("New game")
    onVisibleChanged: {
        if (!visible)
            return;
        name.text = game.suggestedName();
        name.entry.edit();
    }

    buttons: [
        GiltButton {
            objectName: "begin"
            highlighted: true
            text: qsTr("Begin")
            onClicked: name.entry.accepted()
        },
        GiltButton {
            text: qsTr("Cancel")
            onClicked: root.close()
        }
    ]

    Prose {
        width: root.bodyWidth
        //: The company is the player's band of soldiers, and a profile is a saved game.
        text: qsTr("Name your company. It gets a profile of its own, beside any that you have.")
    }
    NameField {
        id: name

        width: root.bodyWidth
        entry.onAccepted: root.game.newGame(text)
    }
    Verb {
        action: Bindings.War
        text: qsTr("Begin")
        onTriggered: name.entry.accepted()
    }
}
