#pragma once

#include "editor/document/document.h"
#include "game/storage/folderlock.h"

#include <QDateTime>
#include <QThreadPool>
#include <QTimer>

namespace sefer {

/// Keeps a document's unsaved work on the disk, in a locked folder of its own, for as long as this lives.
/// A folder that nobody has locked is therefore what a crash left.
class Recovery : public QObject {
    Q_OBJECT

public:
    struct Orphan {
        void discard() const;

        QString folder;
        FolderLock lock;
        Bundle work;
        QDateTime time;
    };

    /// The newest first, each locked so that no other running copy offers it too.
    static std::vector<Orphan> orphansIn(const QString &root);

    Recovery(Document &document, const QString &root);
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    /// Without waiting for a pause in the work. False if it could not be written.
    bool keepNow();

signals:
    /// The work is not being kept.
    void failed(const QString &cause);

private:
    void keep();

    Document &m_document;
    QString m_folder;
    std::optional<FolderLock> m_lock; // the writer's, as is m_kept
    bool m_kept = true;
    QTimer m_pause;
    QThreadPool m_writer;
};

} // namespace sefer
