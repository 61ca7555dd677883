import QtQuick

// A board game's rules, in pictures.
Sheet {
    id: root

    required property string gameId

    objectName: "rulesSheet"
    panelWidth: 1360

    buttons: GiltButton {
        objectName: "close"
        focus: true
        text: qsTr("Close")
        onClicked: root.close()
    }

    Row {
        spacing: 25
        visible: root.gameId === "fitchneil"

        RuleFigure {
            dots: ["a4", "c4", "e4", "b5", "b3", "b2", "b1"]
            //: Noun: how pieces move.
            heading: qsTr("Moving")
            position: "......./.d...../......./.a...d./......./......./......."
            text: qsTr("Attackers move first. Every piece slides along its row or column until another is in the way. Any may cross the empty throne; only the king may stop on it.")
            throne: "d4"
        }
        RuleFigure {
            crosses: ["d6"]
            //: Noun: how pieces are taken.
            heading: qsTr("Capturing")
            move: ["e2", "e6"]
            position: "......./..ad.../......./......./......./....a../......."
            text: qsTr("Move so that an enemy stands between two of yours, and it is taken. Stepping between two enemies is safe. The king captures too.")
            throne: "d4"
        }
        RuleFigure {
            //: A heading in the rules of a board game.
            heading: qsTr("Attackers win")
            move: ["a6", "d6"]
            position: "......./a....../..aka../......./......./.d...d./......."
            text: qsTr("They take the king by closing all four of his sides. Beside the throne, three are enough.")
            throne: "d4"
        }
        RuleFigure {
            //: A heading in the rules of a board game.
            heading: qsTr("Defenders win")
            move: ["c5", "g5"]
            position: "..a..../...d.../.ak..../.....a./..d..../......./....a.."
            text: qsTr("The king has only to reach any square at the edge. They also win by taking every attacker.")
            throne: "d4"
        }
    }
    Row {
        spacing: 25
        visible: root.gameId === "tron"

        RuleFigure {
            dots: ["a5", "b5", "c5", "d5", "f5"]
            //: Noun: how a match starts.
            heading: qsTr("Starting")
            position: "....../....../....../....../.1...."
            text: qsTr("Ivory chooses a square on its back row, then crimson on its own. Crimson may not take one from which it could mirror every move.")
        }
        RuleFigure {
            dots: ["a2", "a4", "b1", "b5", "d1", "d5", "e2", "e4"]
            //: Noun: how a knight moves.
            heading: qsTr("Leaping")
            position: "....2/...../..1../...../....."
            text: qsTr("A knight leaps two squares one way and one square across, over anything between.")
        }
        RuleFigure {
            dots: ["a2", "a4", "b5", "d1", "e2", "e4"]
            heading: qsTr("Used squares")
            position: "...x./.2.../..1../...../.x..."
            text: qsTr("A square on which either knight has stood is used for good. Knights never capture.")
        }
        RuleFigure {
            //: Noun: how a match is won.
            heading: qsTr("Winning")
            move: ["c1", "b3"]
            position: "2..x./..x../...../x..../..1.."
            text: qsTr("Whoever is to move and has no leap left loses. Keep room for yourself, and take the other’s.")
        }
    }
    Prose {
        width: root.bodyWidth
        color: Theme.empty
        horizontalAlignment: Text.AlignHCenter
        size: Theme.nameSize + 1
        text: qsTr("A side that cannot move loses. The match is a draw when one position comes for the third time, or after 100 moves without a capture.")
        visible: root.gameId === "fitchneil"
    }
}
