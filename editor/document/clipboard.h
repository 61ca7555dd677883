#pragma once

#include "editor/document/document.h"

class QMimeData;

namespace sefer {

/// The records, with all that they use, so that they can be pasted into another pack. As text, their JSON.
std::unique_ptr<QMimeData> copyRecords(const Document &document, const QStringList &files);

bool holdsRecords(const QMimeData *data);

/// Each copied record becomes a new one, and a level gets a formation of its own. What they use is added only where the
/// pack has nothing of that name. Levels go after the level `near`. Gives the new records' files.
QStringList pasteRecords(Document &document, const QMimeData &data, const QString &near = {});

QStringList duplicateRecords(Document &document, const QStringList &files);

} // namespace sefer
