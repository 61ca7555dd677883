import QtQuick

// A choice of turn clocks.
OptionRow {
    // In seconds; 0 for none.
    required property list<int> clocks

    objectName: "turnClock"
    //: No turn clock.
    options: Array.from(clocks).map(seconds => seconds ? Theme.clock(seconds) : qsTr("No limit"))
}
