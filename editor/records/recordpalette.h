#pragma once

#include "editor/document/document.h"

#include <QListWidget>

namespace sefer {

/// The records of one kind, each by its id and picture, to paint with.
class RecordPalette : public QListWidget {
public:
    RecordPalette(const Document &document, Kind kind);

    /// Empty if the pack has none.
    QString chosenId() const { return currentItem() ? currentItem()->text() : QString(); }
    void choose(const QString &id) { setCurrentItem(findItems(id, Qt::MatchExactly).value(0, item(0))); }

private:
    void refresh();

    const Document &m_document;
    Kind m_kind;
};

} // namespace sefer
