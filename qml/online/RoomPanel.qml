pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// The room that the player is in: its seats and its invitation.
Panel {
    id: root

    required property OnlineDesk online
    required property DuelHall hall
    readonly property var chairs: Array.from(online.chairs)

    width: 1060

    FittedWords {
        objectName: "roomTitle"
        x: Theme.padding
        y: 14
        width: root.width - 2 * x
        size: Theme.titleSize
        text: root.online.room.title
    }
    FittedWords {
        x: Theme.padding
        y: 64
        width: root.width - 2 * x
        color: Theme.rubric
        font.italic: true
        text: root.online.room.detail
    }
    ChoiceList {
        id: list

        x: Theme.padding
        y: 110
        width: root.width - 2 * x
        height: foot.y - y - Theme.gap
        model: root.chairs.length

        delegate: ChairRow {
            required property int index

            width: list.rowWidth
            chair: root.chairs[index] ?? ({
                    "side": "",
                    "name": "",
                    "player": 0,
                    "ready": false,
                    "present": false
                })
            decks: Array.from(root.hall.decks).filter(one => one.fault === "")
            online: root.online
            seat: index
        }
    }
    Column {
        id: foot

        x: Theme.padding + 4
        y: root.height - height - Theme.padding - 4
        width: root.width - 2 * x
        spacing: 4

        FittedWords {
            width: parent.width
            color: Theme.empty
            horizontalAlignment: Text.AlignLeft
            size: Theme.nameSize
            text: qsTr("The match begins when every seat is filled and every player is ready.")
            visible: !root.online.room.playing
        }
        Row {
            spacing: Theme.gap

            FittedWords {
                objectName: "invitation"
                width: foot.width - copy.width - Theme.gap
                height: copy.height
                elide: Text.ElideMiddle
                horizontalAlignment: Text.AlignLeft
                size: Theme.buttonSize
                text: root.online.invitation
            }
            Chip {
                id: copy

                objectName: "copyInvitation"
                height: 48
                glyph: "copy"
                size: Theme.labelSize
                text: qsTr("Copy the invitation")
                onClicked: root.online.copyInvitation()
            }
        }
    }
}
