#pragma once

#include "game/storage/files.h"

namespace sefer {

/// The path of one of Qt's own programs, such as "linguist".
Result<QString> findQtTool(const QString &name);

/// In a process of its own, which outlives Sefer.
Result<> openInLinguist(const QString &file);

/// The codes of the languages that Qt knows, sorted by their names.
QStringList knownLanguages();

} // namespace sefer
