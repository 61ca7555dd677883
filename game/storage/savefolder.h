#pragma once

#include "game/storage/folderlock.h"
#include "game/storage/savefile.h"

namespace sefer {

/// What a profile's folder holds, read without locking or changing it.
struct SaveSurvey {
    std::expected<OpenedSave, SaveFault> current;
    std::optional<OpenedSave> backup; ///< The newest readable one; looked for only if `current` has a fault.
};

bool holdsSaves(const QString &folder);
/// How many can be taken back.
int resetsIn(const QString &folder);
SaveSurvey surveySaves(const QString &folder, const SaveFormat &format, const Keyring &keyring);

/// One profile's folder, locked for writing: the current save and its backups.
/// Backups are only written from bytes that were read back good or made here, never copied from the disk.
class SaveFolder {
public:
    static constexpr int dailyBackups = 3;

    /// A new folder under `parent`, holding `first`.
    static Result<SaveFolder> create(const QString &parent, const Save &first, SaveFormat format, Keyring &keyring);
    /// Fails, changing nothing, unless the current save can be read.
    static Result<SaveFolder> open(const QString &folder, SaveFormat format, const Keyring &keyring);
    /// Goes on from the newest backup. A damaged save is kept under another name. One that a newer Sefer or
    /// the right key could still open stays where it is, and the backup goes on in a new folder.
    static Result<SaveFolder> restore(const QString &folder, SaveFormat format, Keyring &keyring);

    const QString &path() const { return m_path; }
    const Save &save() const { return m_good.save; }
    const Key &key() const { return m_good.key; }

    /// If this fails, the last save still stands.
    Result<> write(const QJsonObject &content, qint64 playSeconds, const QDateTime &now);

    /// Starts again from `content`. The last save is kept, under those of earlier resets.
    Result<> reset(const QJsonObject &content, const QDateTime &now);
    /// Goes back to the save that the last reset kept.
    Result<> undoReset(const QDateTime &now);

private:
    SaveFolder(QString path, FolderLock lock, SaveFormat format, Keyring keyring, OpenedSave good);

    Result<> backUp(QDate today) const;

    QString m_path;
    FolderLock m_lock;
    SaveFormat m_format;
    Keyring m_keyring;
    OpenedSave m_good;
};

} // namespace sefer
