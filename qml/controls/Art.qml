import QtQuick

// An SVG picture, rasterised for the size that it has on the screen.
Image {
    property string name

    fillMode: Image.PreserveAspectFit
    source: name ? Theme.art("ui/" + name) : ""
    sourceSize: Theme.pixels(width, height, parent)
    width: 32
    height: width
}
