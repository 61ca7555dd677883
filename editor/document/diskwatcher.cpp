#include "editor/document/diskwatcher.h"

#include <QGuiApplication>

namespace sefer {

DiskWatcher::DiskWatcher(const Document &document)
    : m_document(document)
{
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            m_watcher.stir();
    });
    connect(&m_watcher, &PathWatcher::stirred, this, [this] {
        emit stirred();
        watch();
    });
    connect(&document, &Document::savedStateChanged, this, [this] {
        if (!m_document.folder().isEmpty() && !m_watcher.watchesFolder(m_document.folder()))
            watch();
    });
    watch();
}

// A folder's watch misses a file that is rewritten in place, so files are watched too, translations and pictures first;
// those beyond the limit are noticed on coming back to Sefer.
void DiskWatcher::watch()
{
    constexpr int mostFiles = 500;
    const QString folder = m_document.folder();
    if (folder.isEmpty()) {
        m_watcher.watch({});
        return;
    }
    QStringList paths{folder, folder + "/art"};
    for (const QString &subfolder : packSubfolders().sliced(1))
        paths.append(folder + '/' + subfolder.chopped(1));
    QStringList files = m_document.live().files().keys();
    std::ranges::stable_partition(files, [](const QString &file) { return roleOf(file) == FileRole::Translation; });
    for (const QString &file : files.mid(0, mostFiles))
        paths.append(folder + '/' + file);
    m_watcher.watch(paths);
}

} // namespace sefer
