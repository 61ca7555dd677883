pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Sefer.Play

// Every type of unit, of which a click adds one to an army.
Sheet {
    id: root

    required property Sandbox sandbox
    property int side

    function pickFor(wanting: int): void {
        side = wanting;
        open();
    }

    objectName: "unitPicker"
    //: Heading; a squad is a group of units of one type.
    title: qsTr("Add a squad")
    panelWidth: 1250

    buttons: GiltButton {
        text: qsTr("Cancel")
        onClicked: root.close()
    }

    GridView {
        width: root.bodyWidth
        height: Math.min(contentHeight, 4 * cellHeight)
        activeFocusOnTab: false
        boundsBehavior: Flickable.StopAtBounds
        cellWidth: 128
        cellHeight: 130
        clip: true
        currentIndex: -1
        model: root.visible ? root.sandbox.units() : []
        T.ScrollBar.vertical: Scroller {}

        delegate: Item {
            id: choice

            required property unitInfo modelData

            width: 128
            height: 130

            UnitPortrait {
                objectName: "unit-" + unit.id
                anchors.horizontalCenter: parent.horizontalCenter
                facingLeft: root.side === 1
                unit: choice.modelData
                Accessible.role: Accessible.Button

                MouseArea {
                    anchors.fill: parent
                    cursorShape: Qt.PointingHandCursor
                    onClicked: {
                        Hand.tapped();
                        root.sandbox.add(root.side, choice.modelData.id);
                        root.close();
                    }
                }
            }
            FittedWords {
                y: 96
                width: parent.width - 4
                height: 28
                fontSizeMode: Text.Fit
                lineHeight: 0.75
                size: Theme.captionSize
                wrapMode: Text.WordWrap
                text: choice.modelData.name
            }
        }
    }
}
