import QtQuick
import Sefer.Play

// All that a tip says.
Column {
    id: root

    property tipInfo tip
    property int alignment: Text.AlignLeft

    FittedWords {
        width: parent.width
        height: 32
        horizontalAlignment: root.alignment
        size: Theme.buttonSize
        text: root.tip.title
    }
    Prose {
        width: parent.width
        bottomPadding: 6
        color: Theme.rubric
        horizontalAlignment: root.alignment
        size: Theme.captionSize + 1
        text: root.tip.subtitle
        visible: text !== ""
    }
    Prose {
        width: parent.width
        bottomPadding: 8
        color: Theme.empty
        font.italic: true
        horizontalAlignment: root.alignment
        size: Theme.nameSize
        text: root.tip.text
        visible: text !== ""
    }
    StatTable {
        width: parent.width
        tip: root.tip
    }
    TraitList {
        width: parent.width
        tip: root.tip
    }
    Prose {
        objectName: "tipNote"
        width: parent.width
        topPadding: 6
        color: Theme.navy
        horizontalAlignment: root.alignment
        size: Theme.captionSize + 1
        text: root.tip.note
        visible: text !== ""
    }
}
