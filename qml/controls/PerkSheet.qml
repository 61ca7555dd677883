import QtQuick
import Sefer.Play

// A beaten boss's perks. Closed without a choice, they wait in the camp.
Sheet {
    id: root

    required property CampDesk camp
    readonly property bool waiting: camp.perksOnOffer.length > 0

    objectName: "perkSheet"
    //: A perk is a lasting bonus; the company is the player's band of soldiers.
    title: qsTr("Choose a perk for the whole company")
    panelWidth: 1110

    buttons: GiltButton {
        focus: true
        //: Button: put the choice off.
        text: qsTr("Later")
        onClicked: root.close()
    }

    OfferCards {
        anchors.horizontalCenter: parent.horizontalCenter
        offers: root.visible ? root.camp.perksOnOffer : []
        onTaken: id => {
            if (root.camp.choosePerk(id) && !root.waiting)
                root.close();
        }
    }
}
