import QtQuick

// A place to put down what is carried, which the keyboard and the gamepad can step to.
DropArea {
    required property string name

    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.name: name
}
