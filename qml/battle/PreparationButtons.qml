import QtQuick
import Sefer.Play

Item {
    id: root

    required property Game game
    readonly property bool offeringBench: Hand.holding === "pawn" && game.battle.fighterOf(Hand.pawnId) >= 0

    width: buttons.width
    height: buttons.height

    Row {
        id: buttons

        spacing: 18
        visible: !root.offeringBench

        GiltButton {
            objectName: "toCamp"
            //: Noun, under a small button.
            caption: qsTr("Camp")
            glyph: "tent"
            onClicked: root.game.goToCamp()
        }
        GiltButton {
            objectName: "toMap"
            //: Noun, under a small button.
            caption: qsTr("Map")
            glyph: "map"
            onClicked: root.game.goToMap()
        }
        WarButton {
            focus: root.visible
            onClicked: root.game.battle.start()
        }
    }
    GiltButton {
        objectName: "bench"
        anchors.fill: parent
        highlighted: bench.containsDrag
        //: A pawn that is dragged here takes no part in this battle.
        text: qsTr("Drop here to sit out")
        visible: root.offeringBench

        DropStop {
            id: bench

            anchors.fill: parent
            keys: ["pawn"]
            name: qsTr("Drop here to sit out")
            onDropped: root.game.battle.bench(Hand.pawnId)
        }
    }
}
