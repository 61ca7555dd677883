#include "game/storage/savefolder.h"

#include <QDir>
#include <QUuid>

namespace sefer {
namespace {

QString currentPath(const QString &folder)
{
    return folder + "/current.save";
}

QString resetPath(const QString &folder, int number)
{
    return folder + QString("/reset-%1.save").arg(number);
}

QString uniqueName()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

Result<> writeOnce(const QString &path, const QByteArray &bytes)
{
    return QFile::exists(path) ? Result<>() : writeFile(path, bytes);
}

void removeAllBut(int newest, const QString &folder, const QString &pattern)
{
    const auto files = QDir(folder).entryInfoList({pattern}, QDir::Files, QDir::Name | QDir::Reversed);
    for (const QFileInfo &file : files.mid(newest))
        QFile::remove(file.filePath());
}

} // namespace

bool holdsSaves(const QString &folder)
{
    return !QDir(folder).entryList({"*.save"}, QDir::Files).isEmpty();
}

int resetsIn(const QString &folder)
{
    int count = 0;
    while (QFile::exists(resetPath(folder, count + 1)))
        ++count;
    return count;
}

SaveSurvey surveySaves(const QString &folder, const SaveFormat &format, const Keyring &keyring)
{
    SaveSurvey survey{.current = readSave(currentPath(folder), format, keyring)};
    if (survey.current)
        return survey;
    const QStringList backups{"previous.save", "daily-*.save", "format-*.save"};
    for (const QFileInfo &file : QDir(folder).entryInfoList(backups, QDir::Files)) {
        const auto backup = readSave(file.filePath(), format, keyring);
        if (backup && (!survey.backup || backup->save.saveCount > survey.backup->save.saveCount))
            survey.backup = *backup;
    }
    return survey;
}

SaveFolder::SaveFolder(QString path, FolderLock lock, SaveFormat format, Keyring keyring, OpenedSave good)
    : m_path(std::move(path))
    , m_lock(std::move(lock))
    , m_format(std::move(format))
    , m_keyring(std::move(keyring))
    , m_good(std::move(good))
{
}

Result<SaveFolder> SaveFolder::create(const QString &parent, const Save &first, SaveFormat format, Keyring &keyring)
{
    const QString folder = parent + '/' + uniqueName();
    const Key key = keyring.current();
    return keyring.secure(key)
        .and_then([&] { return sealSave(first, format, key); })
        .and_then([&](const QByteArray &bytes) { return writeFile(currentPath(folder), bytes); })
        .and_then([&] { return open(folder, std::move(format), keyring); });
}

Result<SaveFolder> SaveFolder::open(const QString &folder, SaveFormat format, const Keyring &keyring)
{
    auto lock = FolderLock::acquire(folder);
    if (!lock)
        return failure(lock.error());
    auto current = readSave(currentPath(folder), format, keyring);
    if (!current)
        return failure(current.error().cause);
    removeAllBut(0, folder, "*.save.??????"); // what a kill in mid-write left
    return SaveFolder(folder, std::move(*lock), std::move(format), keyring, std::move(*current));
}

Result<SaveFolder> SaveFolder::restore(const QString &folder, SaveFormat format, Keyring &keyring)
{
    auto lock = FolderLock::acquire(folder);
    if (!lock)
        return failure(lock.error());
    const SaveSurvey survey = surveySaves(folder, format, keyring);
    if (!survey.backup)
        return failure(StorageText::tr("There is no backup that can be read."));
    if (survey.current.error().kind != SaveFault::Kind::Damaged)
        return create(QFileInfo(folder).path(), survey.backup->save, std::move(format), keyring);

    QFile damaged(currentPath(folder));
    if (damaged.exists() && !damaged.rename(folder + "/damaged-" + uniqueName() + ".save"))
        return failure(damaged.errorString());
    return writeFile(currentPath(folder), survey.backup->bytes).transform([&] {
        return SaveFolder(folder, std::move(*lock), std::move(format), keyring, *survey.backup);
    });
}

Result<> SaveFolder::write(const QJsonObject &content, qint64 playSeconds, const QDateTime &now)
{
    const Save next{
        .savedAt = now, .saveCount = m_good.save.saveCount + 1, .playSeconds = playSeconds, .content = content};
    const auto bytes = sealSave(next, m_format, m_good.key);
    if (!bytes)
        return failure(bytes.error());
    return m_format.check(content)
        .and_then([&] { return m_keyring.secure(m_good.key); })
        .and_then([&] { return backUp(now.toLocalTime().date()); })
        .and_then([&] { return writeFile(currentPath(m_path), *bytes); })
        .transform([&] {
            m_good = {.save = next,
                      .storedVersion = m_format.migrations.currentVersion(),
                      .key = m_good.key,
                      .bytes = *bytes};
        });
}

Result<> SaveFolder::reset(const QJsonObject &content, const QDateTime &now)
{
    return writeFile(resetPath(m_path, resetsIn(m_path) + 1), m_good.bytes).and_then([&] {
        return write(content, 0, now);
    });
}

Result<> SaveFolder::undoReset(const QDateTime &now)
{
    const QString path = resetPath(m_path, resetsIn(m_path));
    const auto kept = readSave(path, m_format, m_keyring);
    if (!kept)
        return failure(kept.error().cause);
    return write(kept->save.content, kept->save.playSeconds, now).and_then([&] { return removeFile(path); });
}

Result<> SaveFolder::backUp(QDate today) const
{
    if (m_good.storedVersion < m_format.migrations.currentVersion()) {
        const QString name = QString("/format-%1.save").arg(m_good.storedVersion);
        if (auto kept = writeOnce(m_path + name, m_good.bytes); !kept)
            return kept;
    }
    return writeOnce(m_path + "/daily-" + today.toString(Qt::ISODate) + ".save", m_good.bytes).and_then([&] {
        removeAllBut(dailyBackups, m_path, "daily-*.save");
        return writeFile(m_path + "/previous.save", m_good.bytes);
    });
}

} // namespace sefer
