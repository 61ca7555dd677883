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

/// Pictures are made on several threads, and glibc would keep each thread's freed ones for that thread.
inline void giveLargeBlocksBackAsTheyAreFreed()
{
    ::mallopt(M_MMAP_THRESHOLD, 192 << 10);
    ::mallopt(M_TRIM_THRESHOLD, 6 << 20); // or what Mesa takes for each frame would go back too
}

inline void giveFreeMemoryBack()
{
    ::malloc_trim(0);
}

} // namespace sefer
