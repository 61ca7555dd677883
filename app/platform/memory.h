#pragma once

#include <QFile>

#include <unistd.h>

namespace sefer {

/// Of this process, shared libraries included.
inline qint64 residentBytes()
{
    QFile statm("/proc/self/statm");
    return statm.open(QIODevice::ReadOnly) ? statm.readAll().split(' ').value(1).toLongLong() * ::sysconf(_SC_PAGESIZE)
                                           : 0;
}

} // namespace sefer
