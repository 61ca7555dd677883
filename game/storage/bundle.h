#pragma once

#include "game/storage/files.h"

#include <QMap>

#include <optional>

namespace sefer {

/// New contents by relative path; nothing for a file that is removed.
using FileChanges = QMap<QString, std::optional<QByteArray>>;

/// Many files in one: an exported pack, a save's journal, or unsaved work.
struct Bundle {
    static constexpr qint64 maxBytes = 256 << 20;
    static constexpr qint64 maxFiles = 500'000;

    static QString oversizeNote();

    /// Of a file's contents, or of its absence.
    static QByteArray hashOf(const std::optional<QByteArray> &bytes);

    /// "SEFB", the SHA-256 of the rest, then CBOR.
    Result<> write(const QString &path) const;
    static Result<Bundle> read(const QString &path);

    QString note;
    FileChanges changes;
    QMap<QString, QByteArray> formerHashes; ///< Of what each change replaces.
};

} // namespace sefer
