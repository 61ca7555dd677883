import QtQuick

// All text in the Play tab. It is never markup, since names come from packs and players.
Text {
    property int size: Theme.labelSize

    color: Theme.ink
    font.family: Theme.fontFamily
    font.pixelSize: size
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
}
