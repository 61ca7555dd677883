#pragma once

#include "game/storage/files.h"

namespace sefer {

/// Sole use of a folder for as long as this lives. The kernel holds the lock, so unlike a lock file it
/// needs no disk space and cannot outlive a crash.
class FolderLock {
public:
    static Result<FolderLock> acquire(const QString &folder);

    FolderLock(FolderLock &&other) noexcept;
    FolderLock &operator=(FolderLock &&other) noexcept;
    FolderLock(const FolderLock &) = delete;
    FolderLock &operator=(const FolderLock &) = delete;
    ~FolderLock();

private:
    explicit FolderLock(int handle);

    int m_handle;
};

} // namespace sefer
