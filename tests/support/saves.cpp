#include "tests/support/saves.h"

#include "game/storage/files.h"

#include <QDirIterator>

#include <csignal>

namespace sefer::testing {

FullDisk::FullDisk(int bytes)
{
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &m_before);
    const rlimit limit{rlim_t(bytes), m_before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
}

FullDisk::~FullDisk()
{
    setrlimit(RLIMIT_FSIZE, &m_before);
}

QMap<QString, QByteArray> contentsOf(const QString &folder)
{
    QMap<QString, QByteArray> contents;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        contents.insert(QDir(folder).relativeFilePath(path), readFile(path, 1 << 30).value());
    }
    return contents;
}

void flipByte(const QString &path, qsizetype at)
{
    QByteArray bytes = readFile(path, 1 << 30).value();
    bytes[at] = char(bytes[at] ^ 0x10);
    if (!writeFile(path, bytes))
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace sefer::testing
