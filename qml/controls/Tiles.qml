import QtQuick

// A repeating picture. It undoes the stage's scale, so that a tile is whole pixels and has no seams.
Item {
    id: root

    required property string name
    required property size tile

    Image {
        width: root.width / scale
        height: root.height / scale
        fillMode: Image.Tile
        horizontalAlignment: Image.AlignLeft
        verticalAlignment: Image.AlignTop
        scale: root.tile.height / sourceSize.height
        source: Theme.art("ui/" + root.name)
        sourceSize: Theme.pixels(root.tile.width, root.tile.height, root)
        transformOrigin: Item.TopLeft
    }
}
