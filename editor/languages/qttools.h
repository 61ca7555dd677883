#pragma once

#include "game/storage/files.h"

namespace sefer {

/// The path of one of Qt's own programs, such as "linguist".
Result<QString> findQtTool(const QString &name);

/// In a process of its own, which outlives Sefer.
Result<> openInLinguist(const QString &file);

/// Such as "Polish · pl": in English, since the system may have no font for a language's own name.
QString listingOf(const QString &code);
/// The codes of the languages that Qt knows, in the order of their listings.
QStringList knownLanguages();

} // namespace sefer
