import QtQuick

// One of the camp's titled panels.
Panel {
    id: root

    property string title
    property string hint

    Words {
        id: heading

        x: 26
        y: 12
        height: 30
        font.bold: true
        text: root.title
    }
    FittedWords {
        x: heading.x + heading.width + 14
        y: 14
        width: root.width - x - 26
        height: 28
        color: Theme.empty
        font.italic: true
        horizontalAlignment: Text.AlignRight
        size: Theme.captionSize + 1
        text: root.hint
    }
}
