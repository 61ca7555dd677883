import QtQuick
import Sefer.Play

// Whose move it is and what that side is after; at the end, the result and what to do next.
Panel {
    id: root

    required property Game game
    readonly property MatchTable table: game.table
    readonly property bool over: table.verdict !== ""
    readonly property int acting: table.seats[0].acting ? 0 : 1
    readonly property var others: table.online ? Array.from(game.online.chairs).filter((chair, seat) => chair.player === 0 && seat !== game.online.room.seat) : []
    readonly property bool deserted: others.some(chair => chair.name === "")
    property string aim

    Column {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -3
        width: root.width - 2 * Theme.padding - 8
        spacing: Theme.gap

        Prose {
            objectName: "status"
            width: parent.width
            color: root.over ? Theme.rubric : Theme.ink
            horizontalAlignment: Text.AlignHCenter
            size: Theme.goldSize
            text: {
                if (root.over)
                    return root.table.verdict;
                if (root.table.live && root.table.seats[root.acting].player % 5 !== 0)
                    //: The computer is choosing its move.
                    return qsTr("Thinking…");
                if (root.table.awaitsPerson && root.table.seats[1 - root.acting].player !== 0)
                    return qsTr("Your move");
                //: %1 is a side's name, such as "Attackers".
                return qsTr("To move: %1").arg(root.table.seats[root.acting].name);
            }
            Accessible.role: Accessible.AlertMessage
            Accessible.name: text
        }
        Art {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 200
            height: 16
            name: "divider"
        }
        Prose {
            objectName: "reason"
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: {
                if (!root.over)
                    return root.aim;
                if (root.deserted && root.table.seated)
                    //: Under the result of an online match.
                    return root.table.reason + " " + qsTr("A player has left the room.");
                const keen = root.others.filter(chair => chair.ready).map(chair => chair.name);
                //: %1 is a list of players' names.
                return keen.length > 0 ? qsTr("Wants a rematch: %1").arg(keen.join(", ")) : root.table.reason;
            }
        }
        Column {
            width: parent.width
            visible: root.over

            GiltButton {
                objectName: "again"
                width: parent.width
                height: 56
                highlighted: true
                size: Theme.labelSize + 2
                text: !root.table.online ? qsTr("Play again") : root.game.online.room.ready ? qsTr("Waiting for the others…") : qsTr("Rematch")
                visible: root.table.online ? root.game.online.room.seat >= 0 && !root.deserted : root.table.live
                onClicked: root.table.online ? root.game.online.setReady(!root.game.online.room.ready) : root.game.matches.beginAgain()
            }
            GiltButton {
                objectName: "saveReplay"
                width: parent.width
                height: 56
                glyph: "save"
                size: Theme.labelSize + 2
                text: qsTr("Save the replay")
                visible: root.table.whole
                onClicked: root.game.replays.saveMatch(root.table)
            }
        }
    }
}
