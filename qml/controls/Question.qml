import QtQuick
import QtQuick.Templates as T

// A message, with a way to agree if it is given one.
Sheet {
    id: root

    property string text
    property string agreement
    property string refusal: agreement ? qsTr("Cancel") : qsTr("Close")

    signal agreed

    panelWidth: text.length > 400 ? 1000 : 700

    buttons: [
        GiltButton {
            objectName: "agree"
            highlighted: true
            text: root.agreement
            visible: text !== ""
            onClicked: {
                root.close();
                root.agreed();
            }
        },
        GiltButton {
            objectName: "decline"
            focus: true
            text: root.refusal
            onClicked: root.close()
        }
    ]

    Flickable {
        width: root.bodyWidth
        height: Math.min(contentHeight, 500)
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        contentHeight: message.height + 6
        T.ScrollBar.vertical: Scroller {}

        Prose {
            id: message

            objectName: "message"
            width: root.bodyWidth - 14
            text: root.text
        }
    }
}
