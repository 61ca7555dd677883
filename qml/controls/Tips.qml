pragma Singleton

import QtQuick
import Sefer.Play

// The one tooltip: TipSource sets it, and TipBox shows it.
QtObject {
    property Item source
    property tipInfo tip
    // What it is about, in the window's coordinates.
    property rect area
}
