#include "editor/document/pathwatcher.h"

#include <QFile>

using namespace std::chrono_literals;

namespace sefer {

PathWatcher::PathWatcher()
{
    m_lull.setSingleShot(true);
    m_lull.setInterval(250ms);
    connect(&m_lull, &QTimer::timeout, this, &PathWatcher::stirred);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &PathWatcher::stir);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &PathWatcher::stir);
}

void PathWatcher::watch(QStringList paths)
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    paths.removeDuplicates();
    paths.removeIf([](const QString &path) { return !QFile::exists(path); });
    if (!paths.isEmpty())
        m_watcher.addPaths(paths);
}

} // namespace sefer
