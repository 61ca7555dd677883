import QtQuick

// What a letter of a position stands for.
Art {
    required property string letter
    // For a used square: the knight that stood there, if that is known.
    property string trail
    readonly property string picture: ["attacker", "defender", "king", "knight-1", "knight-2", trail ? "used-" + trail : "used"]["adk12x".indexOf(letter)] ?? ""

    source: picture && letter ? Theme.art("pieces/" + picture) : ""
}
