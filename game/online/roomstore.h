#pragma once

#include "game/storage/folderlock.h"

#include <QMap>
#include <QThread>
#include <QTimer>

namespace sefer::online {

/// A server's rooms and their matches' files, in SQLite. All that is written while the disk is busy goes to it in one
/// transaction, on another thread, so that thousands of commands a second share a few hundred waits for it.
class RoomStore : public QObject {
public:
    struct Contents {
        struct Room {
            QByteArray record;
            qint64 match = 0;
        };

        QMap<QString, Room> rooms; ///< By code.
        QHash<qint64, QByteArray> matches;
    };

    explicit RoomStore(FolderLock lock);
    ~RoomStore() override;
    Q_DISABLE_COPY_MOVE(RoomStore)

    /// Once, before anything else.
    Result<Contents> load(const QString &folder);

    void putRoom(const QString &code, const QByteArray &record, qint64 match);
    void removeRoom(const QString &code);
    void addToMatch(qint64 match, const QByteArray &lines);
    /// Drops the matches that no room has.
    void sweep();

    /// Calls it once all that has been written so far is on the disk: at once, if it is. The calls keep their order.
    void then(std::move_only_function<void()> done);
    /// Why the last transaction failed; empty while all is well. It is tried again every second.
    QString fault() const { return m_fault; }

private:
    struct Write {
        const char *statement;
        QVariantList values;
    };
    struct Batch {
        std::vector<Write> writes;
        std::vector<std::move_only_function<void()>> waiting;
    };

    void write(const char *statement, const QVariantList &values);
    void commit();
    void finish(const Result<> &committed);
    // On the other thread.
    Result<Contents> read(const QString &file) const;
    Result<> transact() const;

    FolderLock m_lock;
    QString m_name;
    QThread m_thread;
    QObject m_worker;
    QTimer m_retry;
    Batch m_gathering;
    Batch m_committing;
    QString m_fault;
};

} // namespace sefer::online
