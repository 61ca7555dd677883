import QtQuick
import Sefer.Play

// The chest shakes, opens and lays out its items, which are saved before this begins and wait until one is kept.
Sheet {
    id: root

    required property CampDesk camp
    property real revealed

    function reveal(): void {
        revealed = 0;
        chest.opened = false;
        open();
        opening.restart();
    }

    objectName: "lootReveal"
    //: Heading: choose one of the loot box's items.
    title: qsTr("Keep one")
    panelWidth: 1110

    buttons: GiltButton {
        focus: true
        //: Button: put the choice off.
        text: qsTr("Later")
        onClicked: root.close()
    }

    Rectangle {
        width: root.bodyWidth
        height: Math.max(cards.height + 44, 380)
        border.color: Theme.gold
        border.width: 2
        clip: true
        color: Theme.navy
        radius: 8

        Art {
            anchors.centerIn: parent
            width: 1100
            name: "rays"
            opacity: 0.5 * root.revealed
            rotation: 50 * root.revealed
        }
        Chest {
            id: chest

            anchors.centerIn: parent
            width: 240
            opacity: 1 - root.revealed
            transformOrigin: Item.Bottom
        }
        OfferCards {
            id: cards

            objectName: enabled ? "loot" : ""
            anchors.centerIn: parent
            cardWidth: 318
            enabled: !opening.running
            offers: root.visible ? root.camp.loot : []
            opacity: root.revealed
            scale: 0.2 + 0.8 * root.revealed
            onTaken: id => {
                if (root.camp.keepLoot(id))
                    root.close();
            }
        }
    }
    SequentialAnimation {
        id: opening

        SequentialAnimation {
            loops: Theme.calm ? 0 : 2

            NumberAnimation {
                target: chest
                property: "rotation"
                to: -5
                duration: 70
            }
            NumberAnimation {
                target: chest
                property: "rotation"
                to: 5
                duration: 70
            }
        }
        PropertyAction {
            target: chest
            property: "rotation"
            value: 0
        }
        PropertyAction {
            target: chest
            property: "opened"
            value: true
        }
        PauseAnimation {
            duration: Theme.quick
        }
        NumberAnimation {
            target: root
            property: "revealed"
            to: 1
            duration: Theme.slow
            easing.type: Easing.OutCubic
        }
    }
}
