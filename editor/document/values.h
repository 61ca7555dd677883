#pragma once

#include "editor/document/draft.h"

// One field of one or many files, as tables and forms see it. A path is as "battle.cell_size".
namespace sefer {

/// The schema's fields; for a level also "chapter", which is stored in the chapter.
std::vector<const Field *> fieldsOf(const QString &file);
const Field *findField(const QString &file, const QString &path);

/// What the file says, or else the default.
QJsonValue valueAt(const Document &document, const QString &file, const QString &path);

/// Undefined if the files differ in it.
QJsonValue sharedValueAt(const Document &document, const QStringList &files, const QString &path);

/// Null or empty text restores the default. Setting an id renames the record.
Result<> setValue(Document &document, const QStringList &files, const QString &path, const QJsonValue &value,
                  Document::Gesture gesture = 0);

} // namespace sefer
