import QtQuick
import Sefer.Play

// What a player does with a turn as a whole.
Flow {
    id: root

    required property TacticsDesk desk
    //: %1 is a side's name, such as "Turquoise".
    readonly property string waiting: qsTr("To move: %1").arg(desk.sides[desk.seat]?.name ?? "")

    GiltButton {
        id: threat

        objectName: "threat"
        width: root.width / 2
        height: 54
        glyph: "threat"
        highlighted: root.desk.threatShown
        size: Theme.labelSize
        //: Noun, on a button: show the cells that enemies can strike; about 10 letters fit.
        text: qsTr("Threat")
        Accessible.checked: highlighted
        onClicked: root.desk.threatShown = !root.desk.threatShown

        Verb {
            action: Bindings.Pause
            text: threat.text
            onTriggered: threat.clicked()
        }
    }
    GiltButton {
        id: next

        objectName: "nextUnit"
        width: root.width / 2
        height: 54
        dimmed: !root.desk.commanding || root.desk.spent
        glyph: "next-unit"
        size: Theme.labelSize
        //: Button: select the next unit that can act; about 10 letters fit.
        text: qsTr("Next unit")
        onClicked: root.desk.selectNext()

        Verb {
            action: Bindings.Speed
            text: next.text
            visible: root.desk.commanding
            onTriggered: next.clicked()
        }
    }
    GiltButton {
        id: end

        objectName: "endTurn"
        width: root.width
        dimmed: !root.desk.commanding
        focus: true
        glyph: "end-turn"
        highlighted: root.desk.spent
        text: root.desk.commanding ? qsTr("End turn") : root.waiting
        onClicked: root.desk.endTurn()

        Verb {
            action: Bindings.War
            text: end.text
            visible: root.desk.commanding
            onTriggered: end.clicked()
        }
    }
}
