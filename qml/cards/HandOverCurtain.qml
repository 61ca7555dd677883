import QtQuick
import Sefer.Play

// Hides the table while two people change places.
FocusScope {
    id: root

    required property DuelDesk desk

    signal lifted

    objectName: "handOver"
    onVisibleChanged: guard.restart()

    // The key that has ended one player's turn must not, pressed twice, show the other's hand.
    Timer {
        id: guard

        interval: 700
        running: true
    }
    Tiles {
        anchors.fill: parent
        name: "lattice"
        tile: Qt.size(40, 40)

        MouseArea {
            anchors.fill: parent
            hoverEnabled: true
        }
    }
    Panel {
        anchors.centerIn: parent
        width: 640
        height: 400

        Column {
            anchors.centerIn: parent
            width: parent.width - 3 * Theme.padding
            spacing: Theme.gap + 4

            Art {
                anchors.horizontalCenter: parent.horizontalCenter
                width: 90
                height: 126
                source: Theme.art("duel/back")
            }
            FittedWords {
                width: parent.width
                size: Theme.titleSize
                text: root.desk.near.name
            }
            FittedWords {
                width: parent.width
                text: qsTr("Take the screen, and let the other player look away.")
            }
            GiltButton {
                objectName: guard.running ? "" : "takeOver"
                anchors.horizontalCenter: parent.horizontalCenter
                dimmed: guard.running
                focus: true
                highlighted: true
                text: qsTr("Show my cards")
                onClicked: {
                    if (guard.running)
                        return;
                    root.lifted();
                    root.desk.takeOver();
                }
            }
        }
    }
}
