import QtQuick
import QtQuick.Templates as T

// As tall as its rows, up to a limit beyond which it scrolls.
ListView {
    readonly property real rowWidth: width - (contentHeight > height ? 16 : 0)

    height: Math.min(contentHeight, 470)
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    currentIndex: -1
    spacing: 6
    T.ScrollBar.vertical: Scroller {}
}
