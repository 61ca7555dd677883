import QtQuick

// A side's number on its colour, as its soldiers carry it.
Rectangle {
    id: root

    // From 0; negative for nobody's.
    required property int seat

    width: 30
    height: width
    border.color: Theme.ink
    border.width: 1.5
    radius: width / 2

    Words {
        anchors.centerIn: parent
        color: Theme.ivory
        font.bold: true
        size: root.width * 0.62
        style: Text.Outline
        styleColor: Theme.ink
        text: root.seat < 0 ? "" : root.seat + 1
    }
}
