#pragma once

#include "game/content/pack.h"
#include "game/content/problem.h"
#include "game/storage/files.h"

namespace sefer {

/// A pack's finished translations into one language, by context and source text.
/// The context is the kind of record ("units"), or "pack" for the title.
using Translations = QHash<std::pair<QString, QString>, QString>;

/// Reads translations/pack_CODE.ts, as Linguist saves it: a pack needs no compiling. No file means no translations.
Result<Translations> readTranslations(const QString &packFolder, const QString &language);

/// Warns of each translation file that cannot be read.
void checkTranslations(const Pack &pack, Problems &problems);

} // namespace sefer
