#pragma once

#include <QFile>

#include <malloc.h>
#include <unistd.h>

namespace sefer {

/// Of this process, shared libraries included.
inline qint64 residentBytes()
{
    QFile statm("/proc/self/statm");
    return statm.open(QIODevice::ReadOnly) ? statm.readAll().split(' ').value(1).toLongLong() * ::sysconf(_SC_PAGESIZE)
                                           : 0;
}

/// Pictures are made on several threads, and glibc would keep each thread's freed ones for that thread. From the first
/// call on, large blocks go back to the system as they are freed; that is slower, so the start does without.
inline void giveFreeMemoryBack()
{
    ::mallopt(M_MMAP_THRESHOLD, 256 << 10);
    ::malloc_trim(0);
}

} // namespace sefer
