#include "game/storage/folderlock.h"

#include <QFile>

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#include <utility>

namespace sefer {

Result<FolderLock> FolderLock::acquire(const QString &folder)
{
    FolderLock lock(::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (lock.m_handle >= 0 && ::flock(lock.m_handle, LOCK_EX | LOCK_NB) == 0)
        return lock;
    if (errno == EWOULDBLOCK)
        //: “It” is a player's profile, or a match.
        return failure(StorageText::tr("It is open in another running copy of Sefer."));
    return failure(qt_error_string(errno));
}

FolderLock::FolderLock(int handle)
    : m_handle(handle)
{
}

FolderLock::FolderLock(FolderLock &&other) noexcept
    : m_handle(std::exchange(other.m_handle, -1))
{
}

FolderLock &FolderLock::operator=(FolderLock &&other) noexcept
{
    std::swap(m_handle, other.m_handle);
    return *this;
}

FolderLock::~FolderLock()
{
    if (m_handle >= 0)
        ::close(m_handle);
}

} // namespace sefer
