#pragma once

#include <QCoreApplication>
#include <QString>

#include <expected>

namespace sefer {

/// A value, or a sentence for the user that says why there is none.
template<class T = void>
using Result = std::expected<T, QString>;

inline std::unexpected<QString> failure(const QString &cause)
{
    return std::unexpected(cause);
}

struct StorageText {
    Q_DECLARE_TR_FUNCTIONS(StorageText)
};

enum class Access { Default, OwnerOnly };

/// The failure for a file of more than `maxBytes`.
QString oversizeNote(qint64 maxBytes);

/// The whole of a regular file; one over `maxBytes` is refused unread.
Result<QByteArray> readFile(const QString &path, qint64 maxBytes);

/// Replaces the file whole or not at all, making its folders. On success it has reached the disk, name included.
Result<> writeFile(const QString &path, const QByteArray &bytes, Access access = Access::Default);

/// Adds to a file that is there, and waits for the disk. A crash or a failure may leave a part of the bytes.
Result<> appendToFile(const QString &path, const QByteArray &bytes);
/// With its parents, as durably.
Result<> makeFolder(const QString &folder);

/// In place, in a folder that is there, and without waiting for the disk: a crash or a failure may leave it cut short.
Result<> writeFileHastily(const QString &path, const QByteArray &bytes);
/// Waits for all that has been written to that folder's disk.
Result<> syncDiskOf(const QString &folder);

/// Any text as the start of a file's name that every system takes.
QString fileNameFor(const QString &text);

/// As durably. A file that is not there is no failure.
Result<> removeFile(const QString &path);

} // namespace sefer
