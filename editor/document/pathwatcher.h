#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace sefer {

/// Says when some files or folders may have changed, once a burst of changes has ended.
class PathWatcher : public QObject {
    Q_OBJECT

public:
    PathWatcher();

    /// Those that exist, in place of the former ones. Call it again after each change: replacing a file drops its
    /// watch.
    void watch(QStringList paths);
    bool watchesFolder(const QString &folder) const { return m_watcher.directories().contains(folder); }
    /// As if something had changed.
    void stir() { m_lull.start(); }

signals:
    void stirred();

private:
    QFileSystemWatcher m_watcher;
    QTimer m_lull;
};

} // namespace sefer
