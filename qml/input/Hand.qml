pragma Singleton

import QtQuick
import Sefer.Play

// What the pointer holds. A drag and a pair of clicks both go through here, so a DropArea serves either.
QtObject {
    // Main sets it.
    property Controls controls
    // One of "item" and "pawn", as a DropArea's key; empty while nothing is held.
    property string holding
    // Whether the button is still down; if not, the next click drops.
    property bool dragging
    // In the window's coordinates.
    property point position
    property itemInfo item
    property figureLook look
    // The pawn that is held or that wears the item; 0 for an item from the stash.
    property int pawnId

    signal dropped
    // A control was worked, by any means.
    signal tapped
    // An Entry is to be filled from the keyboard on the screen.
    signal spellingWanted(Item entry)

    function takeItem(taken: itemInfo, wearerId: int): void {
        item = taken;
        pawnId = wearerId;
        holding = "item";
    }

    function takePawn(taken: pawnInfo): void {
        look = taken.look;
        pawnId = taken.id;
        holding = "pawn";
    }

    function drop(): void {
        dropped();
        cancel();
    }

    function cancel(): void {
        holding = "";
        dragging = false;
    }
}
