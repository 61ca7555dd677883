import QtQuick
import Sefer.Play

// Where the player picks a name, and then a server or hosting.
Panel {
    id: root

    required property OnlineDesk online

    function connectNow(): void {
        online.connectTo(name.text, address.text);
    }

    width: 900
    height: column.height + 2 * Theme.padding + 10

    Column {
        id: column

        x: 1.5 * Theme.padding
        y: Theme.padding
        width: root.width - 2 * x
        spacing: Theme.gap

        Words {
            text: qsTr("Your name, as the other players see it")
        }
        NameField {
            id: name

            objectName: "playerName"
            width: parent.width
            text: root.online.name
        }
        Words {
            text: qsTr("An invitation, or a server’s address")
            topPadding: Theme.gap
        }
        Row {
            spacing: 6

            Entry {
                id: address

                objectName: "address"
                anchors.verticalCenter: parent.verticalCenter
                width: column.width - connecting.width - paste.width - 12
                name: qsTr("An invitation, or a server’s address")
                text: root.online.address
                onAccepted: root.connectNow()
            }
            Chip {
                id: paste

                objectName: "paste"
                anchors.verticalCenter: parent.verticalCenter
                width: height
                height: address.height
                glyph: "paste"
                Accessible.name: qsTr("Paste")
                onClicked: {
                    address.field.selectAll();
                    address.field.paste();
                }
            }
            GiltButton {
                id: connecting

                objectName: "connect"
                width: 220
                focus: true
                highlighted: true
                text: root.online.state === OnlineDesk.Offline ? qsTr("Connect") : qsTr("Cancel")
                onClicked: root.online.state === OnlineDesk.Offline ? root.connectNow() : root.online.hangUp()
            }
        }
        Prose {
            objectName: "linkCause"
            width: parent.width
            color: Theme.rubric
            elide: Text.ElideRight
            maximumLineCount: 4
            text: root.online.cause
            visible: text !== ""
        }
        Art {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 320
            height: 40
            name: "divider"
        }
        Row {
            spacing: Theme.padding

            Prose {
                width: column.width - hosting.width - parent.spacing
                size: Theme.nameSize
                text: qsTr("Or host on this computer, and send your friends an invitation. Until you stop, others on your network can connect to it, without encryption.")
            }
            GiltButton {
                id: hosting

                objectName: "host"
                width: 280
                glyph: "tent"
                text: qsTr("Host a game")
                onClicked: root.online.host(name.text)
            }
        }
    }
}
