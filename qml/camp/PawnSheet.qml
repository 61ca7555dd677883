import QtQuick
import QtQuick.Templates as T
import Sefer.Play

// One pawn up close: its stats and abilities, a promotion, a new name, or a dismissal.
Sheet {
    id: root

    required property CampDesk camp
    required property pawnInfo pawn
    required property int gold
    readonly property real sideWidth: bodyWidth - 640 - 2 * Theme.padding

    signal dismissalWanted

    function rename(): void {
        if (name.text !== pawn.name)
            camp.rename(pawn.id, name.text);
        name.text = pawn.name;
    }

    objectName: "pawnSheet"
    title: pawn.standing
    panelWidth: 1160
    onVisibleChanged: visible ? name.text = pawn.name : done.focus = true

    buttons: [
        GiltButton {
            objectName: "promote"
            width: 290
            dimmed: !root.pawn.promotable || root.gold < price
            highlighted: true
            price: root.pawn.promotable ? root.pawn.promotionPrice : -1
            //: Button, before a price: raise the pawn's rank.
            text: qsTr("Promote")
            onClicked: root.camp.promote(root.pawn.id)
        },
        GiltButton {
            objectName: "dismiss"
            glyph: "dismiss"
            //: Button: send the pawn away for good.
            text: qsTr("Dismiss")
            onClicked: {
                root.close();
                root.dismissalWanted();
            }
        },
        GiltButton {
            id: done

            objectName: "closePawn"
            focus: true
            text: qsTr("Close")
            onClicked: root.close()
        }
    ]

    Row {
        height: 400
        spacing: Theme.padding

        Figure {
            width: 280
            height: 350
            look: root.pawn.look
            zoom: 1.25
        }
        Column {
            width: 360
            spacing: Theme.gap

            NameField {
                id: name

                objectName: "pawnName"
                width: parent.width
                entry.onAbandoned: text = root.pawn.name
                entry.onFinished: root.rename()
            }
            Prose {
                width: parent.width
                color: Theme.rubric
                size: Theme.nameSize + 1
                //: %1 is the rank's number; the pawn's stats follow.
                text: root.pawn.promotable ? qsTr("After a promotion to rank %1:").arg(root.pawn.rank + 1) : root.pawn.tip.subtitle
            }
            StatTable {
                id: stats

                width: parent.width
                tip: root.pawn.promotable ? root.camp.promotionTip(root.pawn.id) : root.pawn.tip
            }
            Prose {
                width: parent.width
                color: Theme.good
                size: Theme.nameSize
                text: stats.tip.note
                visible: text !== ""
            }
        }
        Column {
            width: root.sideWidth
            spacing: 4
            visible: root.pawn.lessons.length > 0

            FittedWords {
                width: parent.width
                color: Theme.rubric
                font.bold: true
                //: "For good" means that the choice cannot be undone.
                text: qsTr("Choose an ability, for good")
            }
            OfferCards {
                objectName: "lessons"
                width: parent.width
                cardWidth: width
                offers: root.visible ? root.pawn.lessons : []
                pictureSize: 44
                spacing: 6
                onTaken: id => root.camp.learn(root.pawn.id, id)
            }
        }
        Flickable {
            width: root.sideWidth
            height: 400
            activeFocusOnTab: true
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            contentHeight: traits.height
            visible: root.pawn.lessons.length === 0
            Accessible.name: qsTr("Abilities")
            T.ScrollBar.vertical: Scroller {}

            TraitList {
                id: traits

                width: parent.width - 12
                mostExplained: root.pawn.tip.traits.length
                tip: root.pawn.tip
            }
        }
    }
}
