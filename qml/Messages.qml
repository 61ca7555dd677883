import QtQuick
import Sefer.Play

// What the game has to tell or ask the player, over any screen.
Item {
    id: root

    required property Game game
    readonly property string saveFault: game.session?.saveFault || game.table.saveFault
    readonly property bool covering: notice.visible || unsaved.visible || ((settings.item as Sheet)?.visible ?? false)
    // There a banner keeps to the frame, or it would hide a row of the board.
    readonly property bool atTable: game.place === Game.Table

    // A refusal is stale once something else has been done.
    Connections {
        function onChanged(): void {
            toast.hide();
        }

        target: root.game.battle
    }
    Connections {
        function onChanged(): void {
            toast.hide();
        }

        target: root.game.table
    }
    Connections {
        function onRefused(reason: string): void {
            toast.show(reason, Theme.crimson);
        }

        function onDone(text: string): void {
            toast.show(text, Theme.navy);
        }

        function onSettingsWanted(): void {
            if (root.game.watched?.phase === BattleView.Fighting)
                root.game.watched.paused = true;
            settings.open("SettingsSheet.qml", {
                "game": root.game
            });
        }

        function onPlaceChanged(): void {
            toast.hide();
        }

        function onShownChanged(): void {
            settings.source = "";
            letters.source = "";
        }

        function onNotice(title: string, text: string): void {
            toast.hide();
            notice.title = title;
            notice.text = text;
            notice.open();
        }

        function onBackupOffered(folder: string, text: string): void {
            backup.folder = folder;
            backup.text = text;
            backup.open();
        }

        function onUnsavedChange(cause: string, quitting: bool): void {
            unsaved.quitting = quitting;
            unsaved.text = qsTr("Your last change could not be saved, and will be lost if you leave now.") + "\n\n" + cause;
            unsaved.open();
        }

        target: root.game
    }
    Panel {
        objectName: "saveWarning"
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.atTable ? 4 : 112
        width: Math.min(warning.implicitWidth + 160, root.width - 80)
        height: 60
        fill: Theme.saffron
        shape: Ornament.Cartouche
        visible: root.saveFault !== ""

        Art {
            x: 46
            y: 13
            width: 28
            name: "warning"
        }
        FittedWords {
            id: warning

            x: 84
            width: parent.width - 134
            height: parent.height - 4
            //: %1 is the reason why saving failed.
            text: qsTr("Your last change is not saved yet, and Sefer keeps trying: %1").arg(root.saveFault)
        }
    }
    LazySheet {
        id: settings
    }
    LazySheet {
        id: letters
    }
    Connections {
        function onSpellingWanted(entry: Item): void {
            letters.open("LetterSheet.qml", {
                "target": entry
            });
        }

        target: Hand
    }
    Question {
        id: notice

        objectName: "notice"
    }
    Question {
        id: backup

        property string folder

        objectName: "backupQuestion"
        agreement: qsTr("Use the backup")
        title: qsTr("This save cannot be read")
        onAgreed: root.game.restoreProfile(folder)
    }
    Question {
        id: unsaved

        property bool quitting

        objectName: "unsavedQuestion"
        agreement: qsTr("Leave anyway")
        //: Button: do not leave the game.
        refusal: qsTr("Stay")
        title: qsTr("Leave without saving?")
        onAgreed: root.game.abandonUnsaved(quitting)
    }
    Toast {
        id: toast

        anchors.horizontalCenter: parent.horizontalCenter
        y: root.atTable ? 2 : 176
        z: 11
    }
}
