import QtQuick

// A place that the keyboard and the gamepad can step to. They hover there, and click there to confirm.
Item {
    required property string name

    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.name: name
}
