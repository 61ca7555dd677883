import Sefer.Play

// Asked before one of two sides gives up.
Question {
    required property MatchTable table

    objectName: "resignQuestion"
    //: Verb, on a button: give the match up.
    agreement: qsTr("Resign")
    text: table.online ? qsTr("This cannot be taken back.")
        //: %1 is the side that gives up, and %2 the other, such as "Attackers".
        : qsTr("Resigning: %1. Winning: %2. This cannot be taken back. To go on another day, just leave: the match is kept.").arg(table.seats[table.viewer === 1 ? 1 : 0].name).arg(table.seats[table.viewer === 1 ? 0 : 1].name)
    title: qsTr("Resign this match?")
    onAgreed: table.resign()
}
