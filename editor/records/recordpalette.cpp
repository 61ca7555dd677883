#include "editor/records/recordpalette.h"

#include "editor/widgets/icons.h"

namespace sefer {

RecordPalette::RecordPalette(const Document &document, Kind kind)
    : m_document(document)
    , m_kind(kind)
{
    setIconSize({34, 34});
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&document, &Document::changed, this, [this](const Document::Change &change) {
        const auto shows = [this](const QString &file) {
            return kindOf(file) == m_kind || roleOf(file) == FileRole::Art;
        };
        if (std::ranges::any_of(change.files, shows))
            refresh();
    });
    refresh();
}

void RecordPalette::refresh()
{
    const QString chosen = chosenId();
    clear();
    for (const Record *record : recordsOf(m_document.pack(), m_kind))
        new QListWidgetItem(recordIcon(m_document.pack(), record->file), record->id, this);
    choose(chosen);
}

} // namespace sefer
