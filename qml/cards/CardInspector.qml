pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// A card to read, with its keywords explained. It stands beside `subject`, on the side that has more room.
Lens {
    id: root

    // What is pointed at: one of these, or neither.
    property CardButton button
    property TableCard piece
    property cardInfo none
    readonly property var subject: button ?? piece
    readonly property cardInfo card: button?.card ?? piece?.card ?? none
    property rect area
    // Where the subject shows the card large already.
    property bool wordsOnly
    // That of the row, about the table's middle, which must stay in view with it.
    property real rowWidth
    readonly property point home: piece?.home ?? Qt.point(0, 0)
    readonly property var glossary: Array.from(card.glossary)
    readonly property bool toLeft: area.x + area.width / 2 > parent.width / 2
    readonly property real margin: Theme.frameWidth + 4
    readonly property real room: toLeft ? area.left - margin : parent.width - margin - area.right

    objectName: "inspector"
    x: (toLeft ? area.left - width * zoom : area.right) + width * (zoom - 1) / 2
    y: Math.max(margin, Math.min(area.y + (area.height - height * zoom) / 2, parent.height - margin - height * zoom)) + height * (zoom - 1) / 2
    z: 5
    width: row.width
    height: row.height
    visible: subject !== null && card.known && !pause.running && (!wordsOnly || glossary.length > 0)
    zoom: Math.min(Theme.zoom, room / width, (parent.height - 2 * margin) / height)
    onSubjectChanged: pause.restart()
    onHomeChanged: pause.restart()

    NumberAnimation {
        target: row
        property: "opacity"
        from: 0
        to: 1
        duration: Theme.calm ? 0 : Theme.quick
        running: root.visible
    }
    Timer {
        id: pause

        interval: 280
        onTriggered: {
            if (root.button !== null) {
                root.area = root.button.mapToItem(root.parent, -6, -6, root.button.width + 12, root.button.height + 12);
            } else if (root.piece !== null) {
                // Where it comes to rest.
                const width = Math.max(root.piece.width + 12, root.rowWidth);
                root.area = root.piece.table.mapToItem(root.parent, (root.rowWidth > 0 ? 820 : root.home.x) - width / 2, root.home.y - root.piece.height / 2, width, root.piece.height);
            }
        }
    }
    Row {
        id: row

        layoutDirection: root.toLeft ? Qt.RightToLeft : Qt.LeftToRight

        CardPicture {
            width: 290
            card: root.card
            form: CardView.Large
            visible: !root.wordsOnly
        }
        Panel {
            width: 290
            height: entries.height + 50
            visible: root.glossary.length > 0

            Column {
                id: entries

                x: 24
                y: 20
                width: parent.width - 2 * x

                Repeater {
                    model: root.glossary

                    Prose {
                        required property int index
                        required property string modelData

                        width: entries.width
                        color: index % 2 ? Theme.ink : Theme.rubric
                        size: index % 2 ? Theme.captionSize : Theme.nameSize + 1
                        text: modelData
                        topPadding: index > 0 && index % 2 === 0 ? 6 : 0
                    }
                }
            }
        }
    }
}
