#pragma once

#include "game/content/enums.h"

#include <QStringList>

#include <optional>

// Which files are a pack's, and what each is. Paths are relative to the pack's folder.
namespace sefer {

enum class FileRole { Foreign, Manifest, Rules, Record, Art, Translation, Sheet };

inline constexpr QLatin1String translationFolder("translations/");
/// What the pack remembers of its spreadsheets. It is the designers' own: copies and exports leave it out.
inline constexpr QLatin1String sheetsFolder("sheets/");

/// Foreign for anything that is not the pack's, including every path that would lead out of its folder.
FileRole roleOf(const QString &file);
std::optional<Kind> kindOf(const QString &file);

QString fileOf(Kind kind, const QString &id);
/// With its closing slash.
QString artFolderOf(ArtKind kind);
/// Those that may hold the pack's files, each with its closing slash; the first is empty, for the pack's own.
const QStringList &packSubfolders();

} // namespace sefer
