import QtQuick
import QtQuick.Templates as T
import Sefer.Play

// A button that stands for a card, which the inspector can show.
T.Button {
    id: root

    required property cardInfo card

    // Which button is pointed at, now that this one's hover has changed. The next may be entered before the last is left.
    function successorOf(pointed: var): var {
        return hovered ? root : pointed === root ? null : pointed;
    }

    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.name: card.summary
    onClicked: Hand.tapped()
}
