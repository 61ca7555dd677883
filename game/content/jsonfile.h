#pragma once

#include "game/storage/files.h"
#include "game/storage/migration.h"

#include <QJsonObject>

namespace sefer {

/// Whether it has at most so many levels of lists and objects.
bool nestsWithin(const QJsonValue &value, int depth);

/// A failure names the line. A key that stands twice is one, since the parser would silently take the last.
Result<QJsonObject> parseJsonObject(const QByteArray &bytes);

/// Indented, with the keys in order.
QByteArray formatJson(const QJsonObject &json);

/// A kind of JSON file that users keep and pass on. Each says what it is under "kind", and its version under "format".
struct StoredFormat {
    Result<> write(const QString &path, QJsonObject json) const;
    /// Brought up to the current version. `otherKind` is the failure for JSON that is something else.
    Result<QJsonObject> read(const QString &path, const QString &otherKind) const;
    /// The same two, for a format that lays its file out itself.
    QJsonObject stamped(QJsonObject json) const;
    Result<QJsonObject> upgraded(const QJsonObject &json, const QString &otherKind) const;

    const char *name;
    qint64 maxBytes;
    MigrationChain migrations;
};

} // namespace sefer
