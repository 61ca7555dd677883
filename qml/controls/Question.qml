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
    onVisibleChanged: decline.focus = true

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
            id: decline

            objectName: "decline"
            text: root.refusal
            onClicked: root.close()
        }
    ]

    Flickable {
        width: root.bodyWidth
        height: Math.min(contentHeight, 500)
        activeFocusOnTab: true
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        contentHeight: message.height + 6
        Accessible.name: root.text
        T.ScrollBar.vertical: Scroller {}

        Prose {
            id: message

            objectName: "message"
            width: root.bodyWidth - 14
            text: root.text
        }
    }
}
