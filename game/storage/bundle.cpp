#include "game/storage/bundle.h"

#include <QCborArray>
#include <QCborMap>
#include <QCborStreamReader>
#include <QCryptographicHash>
#include <QLocale>

namespace sefer {
namespace {

constexpr QByteArrayView magic = "SEFB";
constexpr int version = 1;
constexpr int headerSize = 4 + 32;

// Each value takes far more memory than the one byte that it may have in the file.
bool hasAtMost(const QByteArray &cbor, qint64 values)
{
    QCborStreamReader reader(cbor);
    while (values >= 0 && reader.lastError() == QCborError::NoError
           && (reader.hasNext() || reader.containerDepth() > 0)) {
        // Sefer writes no tag, and all that one holds would be passed over uncounted.
        values = reader.isTag() ? -1 : values - int(reader.hasNext());
        if (!reader.hasNext())
            reader.leaveContainer();
        else if (reader.isContainer())
            reader.enterContainer();
        else
            reader.next();
    }
    return values >= 0;
}

} // namespace

QString Bundle::oversizeNote()
{
    //: %1 is a size, such as "256 MiB", and %L2 a number.
    return StorageText::tr("A pack has at most %1, in %L2 files.")
        .arg(QLocale().formattedDataSize(maxBytes))
        .arg(maxFiles);
}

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
    if (headerSize + body.size() > maxBytes || changes.size() > maxFiles)
        return failure(oversizeNote());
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
    if (!hasAtMost(body, 4 * (maxFiles + 1)))
        return failure(oversizeNote());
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
