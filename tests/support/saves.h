#pragma once

#include <QMap>
#include <QString>

#include <sys/resource.h>

namespace sefer::testing {

/// While it lives, a write that would take a file past `bytes` is cut short, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(int bytes);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_before{};
};

/// Every file under a folder, by its relative path.
QMap<QString, QByteArray> contentsOf(const QString &folder);

void flipByte(const QString &path, qsizetype at);

} // namespace sefer::testing
