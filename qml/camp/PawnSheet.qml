import QtQuick
import Sefer.Play

// One pawn up close: its stats, a promotion, a new name, or a dismissal.
Sheet {
    id: root

    required property CampDesk camp
    required property pawnInfo pawn
    required property int gold

    signal dismissalWanted

    function rename(): void {
        if (name.text !== pawn.name)
            camp.rename(pawn.id, name.text);
        name.text = pawn.name;
    }

    objectName: "pawnSheet"
    title: pawn.standing
    panelWidth: 760
    onVisibleChanged: visible ? name.text = pawn.name : name.focus = false

    buttons: [
        GiltButton {
            objectName: "promote"
            width: 290
            dimmed: !root.pawn.promotable || root.gold < price
            highlighted: true
            price: root.pawn.promotable ? root.pawn.promotionPrice : -1
            text: qsTr("Promote")
            onClicked: root.camp.promote(root.pawn.id)
        },
        GiltButton {
            objectName: "dismiss"
            glyph: "dismiss"
            text: qsTr("Dismiss")
            onClicked: {
                root.close();
                root.dismissalWanted();
            }
        },
        GiltButton {
            objectName: "closePawn"
            text: qsTr("Close")
            onClicked: root.close()
        }
    ]

    Row {
        spacing: Theme.padding

        Figure {
            width: 280
            height: 300
            look: root.pawn.look
            zoom: 1.15
        }
        Column {
            width: root.bodyWidth - x
            spacing: Theme.gap

            NameField {
                id: name

                objectName: "pawnName"
                width: parent.width
                onEditingFinished: root.rename()
                Keys.onEscapePressed: event => {
                    text = root.pawn.name;
                    event.accepted = false;
                }
            }
            Prose {
                width: parent.width
                color: Theme.rubric
                size: Theme.nameSize + 1
                text: root.pawn.promotable ? qsTr("After a promotion to rank %1:").arg(root.pawn.rank + 1) : root.pawn.tip.subtitle
            }
            StatTable {
                width: parent.width
                tip: root.pawn.promotable ? root.camp.promotionTip(root.pawn.id) : root.pawn.tip
            }
        }
    }
}
