#pragma once

#include "game/content/schema.h"

// Changes to a file's JSON that leave the rest of it as it was written.
namespace sefer {

/// `path` is as "battle.cell_size". Null removes the key.
QJsonObject withValue(QJsonObject json, const QString &path, const QJsonValue &value);

/// 3 for "enemies[3].row"; 0 if it has none.
size_t indexIn(const QString &path);

/// Says what a reference becomes: the same name, another, or none.
using Relink = std::function<QString(const Field &field, const QString &name)>;

/// A reference that becomes none goes, and takes with it any list entry that needs it.
QJsonObject relinked(const Schema &schema, QJsonObject json, const Relink &relink);
/// Undefined if the value is to go.
QJsonValue relinked(const Field &field, const QJsonValue &value, const Relink &relink);

} // namespace sefer
