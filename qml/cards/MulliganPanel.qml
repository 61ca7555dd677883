pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// The opening hand, of which any cards may be swapped once.
FocusScope {
    id: root

    required property DuelDesk desk
    required property MatchTable match
    property var swapped: []
    property CardButton pointed

    objectName: "mulligan"
    onVisibleChanged: {
        swapped = [];
        confirm.focus = true;
    }

    Connections {
        function onHintChanged(): void {
            if (root.match.hint.length > 0)
                root.swapped = Array.from(root.desk.advice);
        }

        target: root.match
    }
    Rectangle {
        anchors.fill: parent
        color: Qt.alpha(Theme.navy, 0.9)

        MouseArea {
            anchors.fill: parent
            hoverEnabled: true
        }
    }
    Column {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: 10
        spacing: Theme.gap

        Words {
            anchors.horizontalCenter: parent.horizontalCenter
            color: Theme.paleGold
            size: Theme.titleSize + 8
            text: root.desk.near.acting ? qsTr("You go first") : qsTr("You go second")
        }
        Words {
            anchors.horizontalCenter: parent.horizontalCenter
            color: Theme.ivory
            text: qsTr("Mark the cards that you want to swap for others from your deck.")
        }
        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            bottomPadding: Theme.gap
            spacing: 6
            topPadding: Theme.gap

            Repeater {
                model: root.visible ? root.desk.zone(false, DuelDesk.Hand) : null

                CardButton {
                    id: choice

                    required property int index

                    objectName: "opening-" + index
                    width: 246
                    height: picture.height
                    highlighted: root.swapped.includes(index)
                    Accessible.role: Accessible.CheckBox
                    Accessible.checked: highlighted
                    onClicked: root.swapped = highlighted ? root.swapped.filter(place => place !== index) : root.swapped.concat(index)
                    onHoveredChanged: root.pointed = successorOf(root.pointed)

                    CardPicture {
                        id: picture

                        width: choice.width
                        card: choice.card
                        opacity: choice.highlighted ? 0.5 : 1
                    }
                    FloatingSign {
                        color: Theme.red
                        lasts: true
                        spot: Qt.point(choice.width / 2, choice.height / 4)
                        //: On a card that is marked to go back to the deck.
                        text: qsTr("Swap")
                        visible: choice.highlighted
                    }
                }
            }
        }
        GiltButton {
            id: confirm

            objectName: "keepHand"
            anchors.horizontalCenter: parent.horizontalCenter
            width: 360
            focus: true
            highlighted: true
            text: root.swapped.length > 0 ? qsTr("Swap %n card(s)", "", root.swapped.length) : qsTr("Keep this hand")
            onClicked: root.desk.mulligan(root.swapped)

            Verb {
                action: Bindings.War
                text: confirm.text
                onTriggered: confirm.clicked()
            }
        }
    }
}
