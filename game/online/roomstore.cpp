#include "game/online/roomstore.h"

#include "game/online/protocol.h"

#include <QFile>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>

using namespace std::chrono_literals;

namespace sefer::online {

RoomStore::RoomStore(FolderLock lock)
    : m_lock(std::move(lock))
    , m_name(QString::number(quintptr(this)))
{
    m_worker.moveToThread(&m_thread);
    m_thread.start();
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &RoomStore::commit);
}

// What has not reached the disk has not been told to anyone.
RoomStore::~RoomStore()
{
    QMetaObject::invokeMethod(&m_worker, [this] {
        QSqlDatabase::removeDatabase(m_name);
        m_thread.quit();
    });
    m_thread.wait();
}

Result<RoomStore::Contents> RoomStore::load(const QString &folder)
{
    // It holds every seed and every deck.
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const QString file = folder + "/rooms.sqlite";
    Result<Contents> contents;
    QMetaObject::invokeMethod(&m_worker, [&] { contents = read(file); }, Qt::BlockingQueuedConnection);
    return std::move(contents).transform_error([&](const QString &cause) { return QString(file + ": " + cause); });
}

Result<RoomStore::Contents> RoomStore::read(const QString &file) const
{
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_name);
    database.setDatabaseName(file);
    if (!database.open())
        return failure(database.lastError().text());
    QSqlQuery query(database);
    query.setForwardOnly(true);
    if (query.exec("PRAGMA user_version") && query.next() && query.value(0).toInt() > 1)
        return failure(OnlineText::tr("A newer Sefer has written it."));
    // The lines have no index, so that adding one touches only the table's end.
    for (const char *statement :
         {"PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL", "PRAGMA user_version = 1",
          "CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, record BLOB, game INTEGER)",
          "CREATE TABLE IF NOT EXISTS lines (game INTEGER, text BLOB)", "SELECT code, record, game FROM rooms"}) {
        if (!query.exec(statement))
            return failure(query.lastError().text());
    }
    Contents contents;
    while (query.next())
        contents.rooms.insert(query.value(0).toString(), {query.value(1).toByteArray(), query.value(2).toLongLong()});
    if (!query.lastError().isValid()
        && query.exec("SELECT game, text FROM lines WHERE game IN (SELECT game FROM rooms) ORDER BY rowid")) {
        while (query.next())
            contents.matches[query.value(0).toLongLong()] += query.value(1).toByteArray();
    }
    return query.lastError().isValid() ? Result<Contents>(failure(query.lastError().text())) : contents;
}

void RoomStore::putRoom(const QString &code, const QByteArray &record, qint64 match)
{
    write("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?)", {code, record, match});
}

void RoomStore::removeRoom(const QString &code)
{
    write("DELETE FROM rooms WHERE code = ?", {code});
}

void RoomStore::addToMatch(qint64 match, const QByteArray &lines)
{
    write("INSERT INTO lines VALUES (?, ?)", {match, lines});
}

void RoomStore::sweep()
{
    write("DELETE FROM lines WHERE game NOT IN (SELECT game FROM rooms)", {});
}

void RoomStore::write(const char *statement, const QVariantList &values)
{
    // Later, so that all that one message changes is in one transaction.
    if (m_gathering.writes.empty() && m_committing.writes.empty())
        QMetaObject::invokeMethod(this, &RoomStore::commit, Qt::QueuedConnection);
    m_gathering.writes.push_back({statement, values});
}

void RoomStore::then(std::move_only_function<void()> done)
{
    if (!m_gathering.writes.empty())
        m_gathering.waiting.push_back(std::move(done));
    else if (!m_committing.writes.empty())
        m_committing.waiting.push_back(std::move(done));
    else
        done();
}

void RoomStore::commit()
{
    if (m_committing.writes.empty())
        m_committing = std::exchange(m_gathering, {});
    QMetaObject::invokeMethod(&m_worker, [this] {
        QMetaObject::invokeMethod(this, [this, committed = transact()] { finish(committed); }, Qt::QueuedConnection);
    });
}

Result<> RoomStore::transact() const
{
    QSqlDatabase database = QSqlDatabase::database(m_name);
    QSqlQuery query(database);
    const char *prepared = nullptr;
    const auto run = [&](const Write &write) {
        if (std::exchange(prepared, write.statement) != write.statement && !query.prepare(write.statement))
            return false;
        for (const QVariant &value : write.values)
            query.addBindValue(value);
        return query.exec();
    };
    if (database.transaction() && std::ranges::all_of(m_committing.writes, run) && database.commit())
        return {};
    const QString cause = (query.lastError().isValid() ? query.lastError() : database.lastError()).text();
    database.rollback();
    return failure(cause);
}

void RoomStore::finish(const Result<> &committed)
{
    if (!committed) {
        if (std::exchange(m_fault, committed.error() + ' ').isEmpty())
            qWarning("The rooms cannot be saved: %s", qPrintable(committed.error()));
        m_retry.start(1s);
        return;
    }
    m_fault.clear();
    Batch done = std::exchange(m_committing, {});
    if (!m_gathering.writes.empty())
        commit();
    for (auto &call : done.waiting)
        call();
}

} // namespace sefer::online
