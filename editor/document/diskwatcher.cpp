#include "editor/document/diskwatcher.h"

#include <QGuiApplication>

using namespace std::chrono_literals;

namespace sefer {

DiskWatcher::DiskWatcher(const Document &document)
    : m_document(document)
{
    m_lull.setSingleShot(true);
    m_lull.setInterval(250ms);
    const auto wait = [this] { m_lull.start(); };
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, wait);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, wait);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [wait](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            wait();
    });
    connect(&m_lull, &QTimer::timeout, this, [this] {
        emit stirred();
        watch();
    });
    connect(&document, &Document::savedStateChanged, this, [this] {
        if (!m_document.folder().isEmpty() && !m_watcher.directories().contains(m_document.folder()))
            watch();
    });
    watch();
}

// Afresh each time, because replacing a file drops its watch. A folder's watch misses a file that is rewritten in
// place, so files are watched too, translations and pictures first; those beyond the limit are noticed on coming back
// to Sefer.
void DiskWatcher::watch()
{
    constexpr int mostFiles = 500;
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    const QString folder = m_document.folder();
    if (folder.isEmpty())
        return;
    QStringList paths{folder, folder + "/art"};
    for (const QString &subfolder : packSubfolders().sliced(1))
        paths.append(folder + '/' + subfolder.chopped(1));
    QStringList files = m_document.live().files().keys();
    std::ranges::stable_partition(files, [](const QString &file) { return roleOf(file) == FileRole::Translation; });
    for (const QString &file : files.mid(0, mostFiles))
        paths.append(folder + '/' + file);
    paths.removeIf([](const QString &path) { return !QFile::exists(path); });
    if (!paths.isEmpty())
        m_watcher.addPaths(paths);
}

} // namespace sefer
