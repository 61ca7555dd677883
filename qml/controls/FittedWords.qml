import QtQuick

// One line that shrinks, and at last is cut, to fit the width that it is given.
Words {
    elide: Text.ElideRight
    fontSizeMode: Text.HorizontalFit
    horizontalAlignment: Text.AlignHCenter
    minimumPixelSize: size * 0.7
}
