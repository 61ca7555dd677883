#pragma once

#include "game/content/linguistfile.h"
#include "game/content/pack.h"
#include "game/storage/files.h"

// A pack's files that are not JSON.
namespace sefer {

Translations translationsIn(const LinguistFile &file);
/// A Linguist file as it is saved: a pack needs no compiling.
Result<Translations> parseTranslations(const QByteArray &bytes);

/// Fails if an SVG or PNG file cannot be drawn; else gives the SVG features in it that Qt would leave out.
Result<QStringList> inspectPicture(const QString &file, const QByteArray &bytes);

} // namespace sefer
