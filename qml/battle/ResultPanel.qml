pragma ComponentBehavior: Bound

import QtQuick
import Sefer.Play

// The result. It leaves the lower lanes free, where the winners cheer.
Lens {
    id: root

    required property Game game
    readonly property BattleFlow battle: game.battle
    readonly property bool goesOn: battle.won && battle.hasNextLevel
    readonly property bool perkWaits: battle.won && game.camp.perksOnOffer.length > 0
    property real waited
    required property real room

    signal perkWanted
    signal reportWanted

    objectName: "result"
    width: 720
    height: content.height + 54
    enabled: visible
    visible: battle.phase === BattleView.Decided
    transformOrigin: Item.Top
    zoom: Math.min(Theme.zoom, room / height)

    NumberAnimation on opacity {
        from: 0
        to: 1
        duration: Theme.slow
        running: root.visible
    }
    NumberAnimation on waited {
        from: 0
        to: 1
        duration: countdown.interval
        running: countdown.running
    }

    Timer {
        id: countdown

        interval: root.battle.nextLevelDelay * 1000
        running: root.visible && root.goesOn && !root.perkWaits && !root.battle.lingering && root.game.preferences.autoAdvance
        onTriggered: root.battle.prepare()
    }
    Panel {
        anchors.fill: parent
    }
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }
    Repeater {
        model: root.battle.won ? 2 : 0

        Art {
            required property int index

            x: index ? root.width - width - 36 : 36
            y: 22
            width: 78
            height: 130
            mirror: index === 1
            name: "laurel"
        }
    }
    Column {
        id: content

        anchors.horizontalCenter: parent.horizontalCenter
        y: 22
        width: root.width - 3 * Theme.padding
        spacing: Theme.gap

        FittedWords {
            objectName: "verdict"
            anchors.horizontalCenter: parent.horizontalCenter
            width: 420
            height: 72
            color: root.battle.won ? Theme.rubric : Theme.navy
            size: Theme.bannerSize
            text: root.battle.won ? qsTr("Victory!")
                //: Large heading: the battle was lost at its time limit.
                : root.battle.timedOut ? qsTr("Out of time")
                //: Noun, as a large heading.
                : qsTr("Defeat")
        }
        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: Theme.gap
            visible: root.battle.won

            Repeater {
                model: root.visible ? root.battle.level.stars : []

                Art {
                    id: star

                    required property starInfo modelData
                    required property int index

                    objectName: name + "-" + index
                    width: 44
                    name: modelData.held ? "star" : "star-empty"

                    NumberAnimation on scale {
                        from: 3
                        to: 1
                        duration: Theme.slow * (2 + star.index)
                        easing.type: Easing.OutBounce
                        running: root.battle.newStars[star.index]
                    }
                }
            }
            Art {
                width: 56
                height: 44
                name: "coins"
            }
            Words {
                objectName: "reward"
                height: 44
                size: Theme.titleSize
                text: "+" + Theme.number(root.battle.reward)
            }
        }
        Prose {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: {
                if (root.goesOn)
                    //: %1 is the next level's name.
                    return qsTr("Next: %1").arg(root.game.session.level.name);
                if (root.battle.won)
                    return qsTr("The campaign is won. Every level stays open to you.");
                return qsTr("A defeat costs nothing. Move your pawns, visit the camp, or earn gold at an earlier level.");
            }
        }
        Rectangle {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 320 * (1 - root.waited)
            height: 5
            color: Theme.darkGold
            opacity: countdown.running ? 1 : 0
            radius: 2
        }
        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: Theme.gap + 4

            GiltButton {
                objectName: "resultToCamp"
                glyph: "tent"
                //: Noun, on a button: go to the camp.
                text: qsTr("Camp")
                onClicked: root.game.goToCamp()
            }
            GiltButton {
                objectName: "toReport"
                glyph: "quill"
                //: Noun, on a button: open the battle report.
                text: qsTr("Report")
                onClicked: {
                    root.battle.lingering = true;
                    root.reportWanted();
                }
            }
            WarButton {
                objectName: root.perkWaits ? "choosePerk" : "onward"
                width: implicitWidth
                height: Theme.buttonHeight
                focus: root.visible
                size: Theme.buttonSize
                //: A perk is a lasting bonus for all the player's pawns.
                text: root.perkWaits ? qsTr("Choose a perk") : root.goesOn ? qsTr("Next level") : qsTr("Fight again")
                onClicked: root.perkWaits ? root.perkWanted() : root.battle.prepare()
            }
        }
        AutoAdvanceTick {
            anchors.horizontalCenter: parent.horizontalCenter
            preferences: root.game.preferences
            visible: root.goesOn
        }
    }
}
