import QtQuick
import QtQuick.Templates as T

// A line of text to edit. Stepping onto it does not begin typing, so the letter keys still move; confirming does.
Item {
    id: root

    required property string name
    property alias text: field.text
    property alias field: field
    property string placeholder

    signal accepted
    signal finished
    signal abandoned

    function edit(): void {
        field.selectAll();
        field.focus = true;
    }

    implicitHeight: 54
    activeFocusOnTab: true
    Accessible.role: Accessible.Grouping
    Accessible.name: name

    T.TextField {
        id: field

        anchors.fill: parent
        activeFocusOnTab: false
        color: Theme.ink
        font.family: Theme.fontFamily
        font.pixelSize: root.height / 2
        leftPadding: root.height / 4
        rightPadding: leftPadding
        selectByMouse: true
        selectedTextColor: Theme.ivory
        selectionColor: Theme.navy
        verticalAlignment: TextInput.AlignVCenter
        Accessible.name: root.name
        Keys.onEscapePressed: event => {
            root.abandoned();
            event.accepted = false;
        }
        onAccepted: {
            root.forceActiveFocus();
            root.accepted();
        }
        onEditingFinished: root.finished()

        background: Rectangle {
            border.color: field.activeFocus ? Theme.darkGold : Theme.wellEdge
            border.width: 2
            color: Theme.ivory
            radius: 8
        }
    }
    FittedWords {
        anchors.fill: parent
        color: Theme.empty
        font.italic: true
        horizontalAlignment: Text.AlignLeft
        leftPadding: field.leftPadding
        text: root.placeholder
        visible: text !== "" && field.text === "" && !field.activeFocus
    }
}
