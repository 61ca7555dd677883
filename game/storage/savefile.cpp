#include "game/storage/savefile.h"

#include <QJsonDocument>
#include <QtEndian>

namespace sefer {
namespace {

constexpr QByteArrayView magic = "SEFR";
constexpr int versionAt = 4;
constexpr int keyIdAt = 8;
constexpr int headerSize = keyIdAt + Key::idLength / 2;

std::unexpected<SaveFault> damaged(const QString &cause)
{
    return std::unexpected(SaveFault{.kind = SaveFault::Kind::Damaged, .cause = cause});
}

} // namespace

Save Save::fromJson(const QJsonObject &document)
{
    return {.savedAt = QDateTime::fromString(document["saved_at"].toString(), Qt::ISODateWithMs),
            .saveCount = document["save_count"].toInt(),
            .playSeconds = document["play_seconds"].toInteger(),
            .content = document["content"].toObject()};
}

QJsonObject Save::toJson() const
{
    return {{"saved_at", savedAt.toUTC().toString(Qt::ISODateWithMs)},
            {"save_count", saveCount},
            {"play_seconds", playSeconds},
            {"content", content}};
}

Result<QByteArray> sealSave(const Save &save, const SaveFormat &format, const Key &key)
{
    QByteArray header = magic.toByteArray().leftJustified(keyIdAt, '\0') + QByteArray::fromHex(key.id().toLatin1());
    qToBigEndian<qint32>(format.migrations.currentVersion(), header.data() + versionAt);
    return encrypt(key, header, QJsonDocument(save.toJson()).toJson(QJsonDocument::Compact))
        .transform([&](const QByteArray &sealed) -> QByteArray { return header + sealed; });
}

std::expected<OpenedSave, SaveFault> readSave(const QString &path, const SaveFormat &format, const Keyring &keyring)
{
    const auto bytes = readFile(path, maxSaveBytes);
    if (!bytes)
        return damaged(bytes.error());
    if (bytes->size() < headerSize || !bytes->startsWith(magic))
        return damaged(StorageText::tr("The file is not a Sefer save, or has been cut short."));

    const int version = qFromBigEndian<qint32>(bytes->constData() + versionAt);
    if (version > format.migrations.currentVersion()) {
        return std::unexpected(SaveFault{
            .kind = SaveFault::Kind::Newer,
            //: “It” is a saved game; %1 and %2 are version numbers.
            .cause = StorageText::tr("It was saved by a newer Sefer, in format %1; this one reads up to format %2.")
                         .arg(version)
                         .arg(format.migrations.currentVersion())});
    }

    const QByteArray header = bytes->first(headerSize);
    const QString keyId = QString::fromLatin1(header.sliced(keyIdAt).toHex());
    const auto key = keyring.find(keyId);
    if (!key) {
        return std::unexpected(SaveFault{
            .kind = SaveFault::Kind::KeyMissing,
            //: Said of a saved game's encryption key; the keychain is the system's store of passwords.
            .cause = StorageText::tr("Its key is not among the recovery copies, and the keychain has not given it."),
            .keyId = keyId});
    }

    const auto plain = decrypt(*key, header, bytes->sliced(headerSize));
    if (!plain || version < 1)
        return damaged(StorageText::tr("The file is damaged: its checksum does not match."));

    Save save = Save::fromJson(QJsonDocument::fromJson(*plain).object());
    save.content = format.migrations.upgrade(save.content, version);
    if (const auto whole = format.check(save.content); !whole)
        return damaged(whole.error());
    return OpenedSave{.save = save, .storedVersion = version, .key = *key, .bytes = *bytes};
}

} // namespace sefer
