import QtQuick

Item {
    id: root

    property bool opened

    height: width

    Art {
        width: root.width
        name: "chest-lid-open"
        visible: root.opened
    }
    Art {
        width: root.width
        name: "chest-body"
    }
    Art {
        width: root.width
        name: "chest-lid"
        visible: !root.opened
    }
}
