import QtQuick
import Sefer.Play

// How far the battle has come; once its end is known, any moment of it can be chosen.
Item {
    id: root

    required property Theatre theatre
    readonly property alias held: dial.focus
    property bool wasPaused

    height: dial.height

    Dial {
        id: dial

        objectName: "seek"
        width: parent.width - 130
        enabled: root.theatre.length > 0
        leftPadding: 0
        opacity: enabled ? 1 : 0.4
        stepSize: 1
        to: root.theatre.length
        value: root.theatre.seconds
        //: The slider that chooses a moment of the battle, for screen readers.
        Accessible.name: qsTr("Time")
        onMoved: root.theatre.seek(value)
        onPressedChanged: {
            if (pressed)
                root.wasPaused = root.theatre.paused;
            root.theatre.paused = root.theatre.phase === BattleView.Fighting && (pressed || root.wasPaused);
        }
    }
    Words {
        objectName: "clock"
        anchors.right: parent.right
        height: parent.height
        color: Theme.ivory
        text: Theme.clock(root.theatre.seconds) + (dial.enabled ? " / " + Theme.clock(root.theatre.length) : "")
    }
}
