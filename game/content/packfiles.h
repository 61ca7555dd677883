#pragma once

#include "game/content/problem.h"
#include "game/storage/bundle.h"

// A pack as bytes: reading a folder or an exported file, and saving many files as one.
namespace sefer {

constexpr qint64 maxPackFileBytes = 16 << 20;
inline constexpr QLatin1String exportSuffix(".seferpack");

/// Contents by path in the pack.
using PackFiles = QMap<QString, QByteArray>;

inline std::optional<QByteArray> contentOf(const PackFiles &files, const QString &file)
{
    const auto found = files.constFind(file);
    return found == files.cend() ? std::nullopt : std::optional(*found);
}

/// What turns `from` into `to`.
FileChanges changesBetween(const PackFiles &from, const PackFiles &to);
void applyChanges(PackFiles &files, const FileChanges &changes);
/// The changes, each with the hash of what it replaces in `before`.
Bundle bundleOf(const PackFiles &before, const FileChanges &changes);

struct StoredPack {
    PackFiles files;
    Problems unread; ///< Files that are there but could not be read, and so must be left alone.
    QString folder; ///< Empty for an exported file.
    QHash<QString, std::pair<qint64, qint64>> stamps; ///< Size and time, to tell what has changed since.
};

/// From a folder or an exported file. Links are not followed, so nothing outside the pack is read.
/// With `earlier`, a reading of the same folder, files whose stamps are the same are not read again.
StoredPack readPack(const QString &path, const StoredPack &earlier = {});

/// Applies the changes whole or not at all: they go to a journal first, and readPack() sees through one that was
/// interrupted. `before` is the folder's present content. No other file is touched.
Result<> savePack(const QString &folder, const PackFiles &before, const FileChanges &changes);

/// To a folder that is new, or has only hidden entries such as a git repository's.
Result<> createPack(const PackFiles &files, const QString &folder);

/// Without what it remembers of its spreadsheets, such as a link that lets anyone read one.
PackFiles forOthers(PackFiles files);
Result<> exportPack(const PackFiles &files, const QString &path);

} // namespace sefer
