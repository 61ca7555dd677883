import QtQuick

// Makes a Sheet as it is opened, so that it does not slow its screen's start.
Loader {
    function open(file: string, properties: var): void {
        source = "";
        setSource(file, properties);
        (item as Sheet).open();
    }

    anchors.fill: parent
    z: 10
}
