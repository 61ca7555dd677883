import QtQuick

// Asked before a new match takes the place of a saved one.
Question {
    objectName: "replaceQuestion"
    agreement: qsTr("Begin")
    text: qsTr("A match of this game is waiting for you. The new one takes its place.")
    title: qsTr("Give up the saved match?")
}
