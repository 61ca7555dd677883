#include "game/storage/files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QSaveFile>

#include <cerrno>
#include <fcntl.h>
#include <unistd.h>

namespace sefer {
namespace {

Result<> syncFolder(const QString &folder, int (*sync)(int) = ::fsync)
{
    const int handle = ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (handle < 0)
        return failure(qt_error_string(errno));
    // Some file systems cannot sync a folder at all, and say so with EINVAL.
    const int error = sync(handle) == 0 ? 0 : errno;
    ::close(handle);
    if (error != 0 && error != EINVAL)
        return failure(qt_error_string(error));
    return {};
}

Result<> writeAndSync(QFileDevice &file, const QByteArray &bytes)
{
    if (file.write(bytes) != bytes.size() || !file.flush())
        return failure(file.errorString());
    if (::fsync(file.handle()) != 0)
        return failure(qt_error_string(errno));
    return {};
}

} // namespace

// Level by level, because a new folder's name is only on the disk once its parent is synced.
Result<> makeFolder(const QString &folder)
{
    const QFileInfo info(folder);
    if (info.isDir())
        return {};
    return makeFolder(info.absolutePath()).and_then([&]() -> Result<> {
        if (!QDir().mkdir(folder) && !QFileInfo(folder).isDir())
            return failure(/*: %1 is its path. */ StorageText::tr("The folder %1 cannot be made.").arg(folder));
        return syncFolder(info.absolutePath());
    });
}

QString oversizeNote(qint64 maxBytes)
{
    //: %1 is a size, such as "16 MiB".
    return StorageText::tr("The file is over the limit of %1.").arg(QLocale().formattedDataSize(maxBytes));
}

Result<QByteArray> readFile(const QString &path, qint64 maxBytes)
{
    const QFileInfo info(path);
    if (!info.isFile())
        return failure(StorageText::tr("There is no such file."));
    if (info.size() > maxBytes)
        return failure(oversizeNote(maxBytes));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(file.errorString());
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        return failure(file.errorString());
    return bytes;
}

Result<> writeFile(const QString &path, const QByteArray &bytes, Access access)
{
    const QString folder = QFileInfo(path).absolutePath();
    if (auto made = makeFolder(folder); !made)
        return made;

    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return failure(file.errorString());
    if (access == Access::OwnerOnly && !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner))
        return failure(file.errorString());
    // commit() reports neither a short write nor a failed sync, and would put the cut file in place.
    if (auto written = writeAndSync(file, bytes); !written)
        return written;
    if (!file.commit())
        return failure(file.errorString());
    return syncFolder(folder);
}

Result<> appendToFile(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::Append | QIODevice::ExistingOnly))
        return failure(file.errorString());
    return writeAndSync(file, bytes);
}

Result<> writeFileHastily(const QString &path, const QByteArray &bytes)
{
    constexpr mode_t permissions = 0666;
    const int handle =
        ::open(QFile::encodeName(path).constData(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, permissions);
    if (handle < 0)
        return failure(qt_error_string(errno));
    errno = ENOSPC; // what a short write means, which sets none
    const int error = ::write(handle, bytes.constData(), bytes.size()) == bytes.size() ? 0 : errno;
    if (::close(handle) != 0 || error != 0)
        return failure(qt_error_string(error != 0 ? error : errno));
    return {};
}

Result<> syncDiskOf(const QString &folder)
{
    return syncFolder(folder, ::syncfs);
}

QString fileNameFor(const QString &text)
{
    static const QRegularExpression unsafe(R"([\\/:*?"<>|\p{C}]|^[.\s]+)");
    const QString name = text.left(60).replace(unsafe, " ").simplified();
    return name.isEmpty() ? "_" : name;
}

Result<> removeFile(const QString &path)
{
    QFile file(path);
    if (!file.exists() && !QFileInfo(path).isSymLink())
        return {};
    if (!file.remove())
        return failure(file.errorString());
    return syncFolder(QFileInfo(path).absolutePath());
}

} // namespace sefer
