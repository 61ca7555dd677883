import QtQuick
import QtQuick.Templates as T

T.ScrollBar {
    implicitWidth: 9
    minimumSize: 0.1
    visible: size < 1

    contentItem: Rectangle {
        color: Theme.darkGold
        radius: 4
    }
}
