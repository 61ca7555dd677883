#include "game/storage/bundle.h"

#include <QCborArray>
#include <QCborMap>
#include <QCryptographicHash>
#include <QLocale>

namespace sefer {
namespace {

constexpr QByteArrayView magic = "SEFB";
constexpr int version = 1;
constexpr int headerSize = 4 + 32;

} // namespace

QByteArray Bundle::hashOf(const std::optional<QByteArray> &bytes)
{
    return bytes ? QCryptographicHash::hash(*bytes, QCryptographicHash::Sha256) : QByteArray();
}

Result<> Bundle::write(const QString &path) const
{
    QCborArray files;
    for (const auto [file, bytes] : changes.asKeyValueRange())
        files.append(QCborArray{file, bytes ? QCborValue(*bytes) : QCborValue(nullptr), formerHashes.value(file)});
    const QByteArray body = QCborValue(QCborArray{version, note, files}).toCbor();
    if (headerSize + body.size() > maxBytes)
        return failure(oversizeNote(maxBytes));
    return writeFile(path, magic.toByteArray() + hashOf(body) + body);
}

Result<Bundle> Bundle::read(const QString &path)
{
    const auto bytes = readFile(path, maxBytes);
    if (!bytes)
        return failure(bytes.error());
    if (bytes->size() < headerSize || !bytes->startsWith(magic))
        return failure(StorageText::tr("The file is not a Sefer pack."));
    const QByteArray body = bytes->sliced(headerSize);
    if (!bytes->first(headerSize).endsWith(hashOf(body)))
        return failure(StorageText::tr("The file is damaged: its checksum does not match."));
    const QCborArray parts = QCborValue::fromCbor(body).toArray();
    if (parts[0].toInteger() != version)
        return failure(StorageText::tr("The file was made by a newer Sefer."));

    Bundle bundle{.note = parts[1].toString()};
    for (const auto &entry : parts[2].toArray()) {
        const QCborArray file = entry.toArray();
        bundle.changes[file[0].toString()] =
            file[1].isByteArray() ? std::optional(file[1].toByteArray()) : std::nullopt;
        bundle.formerHashes[file[0].toString()] = file[2].toByteArray();
    }
    return bundle;
}

} // namespace sefer
