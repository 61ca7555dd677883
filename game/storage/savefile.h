#pragma once

#include "game/storage/keyring.h"
#include "game/storage/migration.h"

#include <QDateTime>

namespace sefer {

constexpr qint64 maxSaveBytes = 16 << 20;

struct Save {
    static Save fromJson(const QJsonObject &document);
    QJsonObject toJson() const;

    QDateTime savedAt;
    int saveCount = 0;
    qint64 playSeconds = 0;
    QJsonObject content;
};

/// What a kind of save needs to be read: its history, and a check that its content is whole.
struct SaveFormat {
    MigrationChain migrations;
    std::function<Result<>(const QJsonObject &content)> check = [](const QJsonObject &) { return Result<>(); };
};

struct SaveFault {
    enum class Kind { Damaged, Newer, KeyMissing };

    Kind kind = Kind::Damaged;
    QString cause;
    QString keyId; ///< The key to look for, with KeyMissing.
};

struct OpenedSave {
    Save save; ///< In the current version.
    int storedVersion = 0;
    Key key;
    QByteArray bytes; ///< As stored.
};

/// "SEFR", the version (32 bits, big-endian) and the key's id in the clear, then the encrypted JSON.
Result<QByteArray> sealSave(const Save &save, const SaveFormat &format, const Key &key);

std::expected<OpenedSave, SaveFault> readSave(const QString &path, const SaveFormat &format, const Keyring &keyring);

} // namespace sefer
