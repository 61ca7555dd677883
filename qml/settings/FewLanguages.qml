import QtQuick
import Sefer.Play

// As many of the languages as fit in a row. If there are more, a last entry turns to the next few.
QtObject {
    required property Preferences preferences
    readonly property int room: 4
    readonly property var all: Array.from(preferences.languages)
    readonly property int pageSize: all.length > room ? room - 1 : room
    readonly property int pages: Math.ceil(all.length / pageSize)
    property int turns
    readonly property int page: (Math.floor(Math.max(all.indexOf(preferences.language), 0) / pageSize) + turns) % pages
    readonly property var codes: all.slice(page * pageSize, (page + 1) * pageSize)
    readonly property var names: codes.map(code => preferences.languageName(code)).concat(pages > 1 ? ["…"] : [])

    function choose(index: int): void {
        const code = codes[index];
        turns = code ? 0 : turns + 1;
        if (code)
            preferences.language = code;
    }
}
