import QtQuick
import Sefer.Play

Row {
    id: root

    required property Sandbox sandbox
    required property int side
    required property int place
    required property squadInfo squad

    height: 53
    spacing: 10

    UnitPortrait {
        width: 50
        height: parent.height
        facingLeft: root.side === 1
        unit: root.squad.unit
    }
    FittedWords {
        width: root.width - 428
        height: parent.height
        horizontalAlignment: Text.AlignLeft
        text: root.squad.unit.name
    }
    Stepper {
        objectName: "count"
        y: 6
        //: How many units the squad has.
        name: qsTr("Number")
        value: root.squad.count
        onWanted: value => root.sandbox.setCount(root.side, root.place, value)
    }
    Stepper {
        objectName: "rank"
        y: 6
        fieldWidth: 50
        //: Noun: the military rank of the squad's units.
        name: qsTr("Rank")
        value: root.squad.rank
        onWanted: value => root.sandbox.setRank(root.side, root.place, value)
    }
    Chip {
        objectName: "remove"
        y: 6
        height: 40
        glyph: "bin"
        Accessible.name: qsTr("Remove the squad")
        onClicked: root.sandbox.remove(root.side, root.place)
    }
}
