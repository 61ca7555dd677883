import QtQuick
import Sefer.Play

// The portrait of who fills a seat.
Panel {
    id: root

    // 0 for a person, and then the computer from its weakest to its strongest; 5 for a person at another screen.
    required property int player
    // People at one screen get different faces.
    property bool second
    readonly property string name: [
        //: A person, as against a computer player.
        qsTr("Guest"),
        //: The weakest computer player: the boy who serves the coffee.
        qsTr("Apprentice"),
        //: A computer player: one who comes to the coffeehouse every day.
        qsTr("Regular"),
        //: A strong computer player: the coffeehouse's teller of tales.
        qsTr("Storyteller"),
        //: The strongest computer player.
        qsTr("Master")][player % 5]

    width: 96
    height: width * 1.2
    fill: player % 5 === 0 ? Theme.paleCompany : Theme.paleSaffron
    shadow: false
    shape: Ornament.Arch

    Art {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: root.width / 16
        anchors.horizontalCenter: parent.horizontalCenter
        width: root.width * 0.875
        height: width / 0.84
        source: Theme.art("patrons/" + [root.second ? "guest-2" : "guest", "apprentice", "regular", "storyteller", "master"][root.player % 5])
    }
}
