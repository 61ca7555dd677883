import QtQuick

// Zooms and pans a board that it fills at rest.
Gestures {
    property real most: 1
    property real zoom: 1
    // Of the board's far left corner, from where it lies at rest.
    property point pan
    readonly property rect board: Qt.rect(x + pan.x, y + pan.y, width * zoom, height * zoom)

    function panBy(right: real, down: real): void {
        pan = Qt.point(Math.min(0, Math.max(width * (1 - zoom), pan.x + right)), Math.min(0, Math.max(height * (1 - zoom), pan.y + down)));
    }

    // What lies under `about` stays there.
    function zoomBy(factor: real, about: point): void {
        const grown = Math.max(1, Math.min(most, zoom * factor)) / zoom;
        zoom *= grown;
        panBy((pan.x - about.x) * (grown - 1), (pan.y - about.y) * (grown - 1));
    }

    overhang: y
    pannable: zoom > 1
    onPanned: (right, down) => panBy(right, down)
    onZoomed: (factor, about) => zoomBy(factor, about)
    onMostChanged: zoomBy(1, middle)
    onWidthChanged: panBy(0, 0)
    onHeightChanged: panBy(0, 0)
}
