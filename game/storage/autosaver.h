#pragma once

#include "game/storage/savefolder.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

namespace sefer {

/// Writes a profile's saves on a thread of its own, counts play time, and retries a write that failed.
/// A caller that makes no change until settle() succeeds is never more than one change ahead of the disk.
class Autosaver : public QObject {
    Q_OBJECT

public:
    explicit Autosaver(SaveFolder folder, QObject *parent = nullptr);
    ~Autosaver() override;
    Q_DISABLE_COPY_MOVE(Autosaver)

    void submit(const QJsonObject &content);

    /// Waits for the write under way, and tries a failed one once more. True if all that was submitted is saved.
    bool settle();

    /// Why the last write failed; empty while all is well.
    QString fault() const { return m_fault; }

signals:
    void faultChanged();

private:
    void startWrite();
    void finishWrite();

    SaveFolder m_folder; // the worker's while m_writing
    QJsonObject m_content;
    qint64 m_earlierPlaySeconds;
    QElapsedTimer m_playClock;
    QThreadPool m_worker;
    QFutureWatcher<QString> m_write;
    bool m_writing = false;
    QTimer m_retry;
    QString m_fault;
};

} // namespace sefer
